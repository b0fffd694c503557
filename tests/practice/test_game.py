import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.bots.characters import CHARACTERS
from maumau.content.documents import MOVE_LIMIT
from maumau.engine import Card, Collude, Denounce, Power, Scoring, Shout, left_of
from maumau.house.rules import House
from maumau.play.pace import Pace
from maumau.practice.game import Game
from maumau.practice.open_match import OPEN_MATCH, OpenMatch, Screen
from maumau.practice.settings import BOT_COUNTS, SETTINGS, Mode, Settings
from maumau.saving.stored import UnreadableError
from tests.practice.playing import (
    ME,
    after,
    at_table,
    dealt,
    every,
    finished,
    stepped,
    ticked,
)
from tests.stored_samples import FIXTURES


def next_round(game):
    return at_table(finished(game)).onward(Screen.TABLE).onward(Screen.SCORE)


def reloaded(game):
    return OPEN_MATCH.load(OPEN_MATCH.dump(at_table(game))).game


@pytest.mark.parametrize("bots", BOT_COUNTS)
def test_the_winner_of_the_starter_draw_opens(bots):
    game = Game.begin(Settings(bots=bots), House(), bots)
    assert len(game.players) == bots + 1
    assert game.round.start.opener == game.starter_draw.opener


def test_the_company_changes_but_always_has_a_watcher_and_a_dealer():
    tables = [set(dealt(seed).bots) for seed in range(30)]
    assert set.intersection(*tables) == {"Zefa", "Ciço"}
    assert set.union(*tables) == CHARACTERS.keys()


def test_the_next_round_keeps_only_the_result_and_opens_to_the_left():
    game = dealt(1)
    second = next_round(game).game
    assert second.moves == ()
    assert second.results == (finished(game).round.result,)
    assert second.round.start.opener == left_of(game.players, game.round.start.opener)
    assert second.round.start.hands != game.round.start.hands


@pytest.mark.parametrize(("scoring", "target"), [(Scoring.WINS, 2), (Scoring.POINTS, 200)])
def test_a_match_ends_at_its_target_and_deals_no_more(scoring, target):
    opened = at_table(dealt(3, scoring=scoring, target=target))
    while opened.screen is Screen.TABLE:
        opened = next_round(opened.game)
    game = opened.game
    assert game.number > 1
    assert game.match.totals[game.match.winner] >= target
    assert opened.onward(Screen.SCORE) == opened


def test_a_repeated_or_early_step_onward_does_nothing():
    opened = at_table(dealt(1))
    assert opened.onward(Screen.STARTER) == opened.onward(Screen.TABLE) == opened
    second = next_round(opened.game)
    assert second.onward(Screen.SCORE) == second


def test_the_match_is_played_under_its_house_rules():
    game = finished(dealt(2, House("traditional", (("8", "wild"),))))
    assert len(game.round.start.hands[ME]) == 5
    assert game.round.rules.effect(Card.of("8H")).power is Power.WILD


def test_a_match_saved_at_any_move_goes_on_identically():
    for game in every(lambda game: game.round.winner is None, seeds=3):
        assert stepped(reloaded(game)) == stepped(game)


def test_a_match_of_format_1_played_in_portuguese_keeps_its_learner():
    moves = ["Zefa: denounce Você", "Tonho: collude Você", "Você: shout"]
    offer = {"who": "Zefa", "to": "Você", "against": "Tonho"}
    text = saved_with(players=["Você", "Zefa", "Tonho", "Ciço"], moves=moves, offer=offer)
    game = OPEN_MATCH.load(text).game
    assert game.round.moves == [Denounce("Zefa", ME), Collude("Tonho", (ME,)), Shout(ME)]
    assert game.offer.to == ME


def test_a_paused_match_takes_no_move():
    paused = OpenMatch(dealt(0), Screen.TABLE, paused=True)
    assert paused.playing(paused.game.live.after([Shout(ME)])) == paused


def test_a_saved_match_of_format_1_opens():
    opened = OPEN_MATCH.load((FIXTURES / "match.json").read_text("utf-8"))
    game = opened.game
    assert game.settings == Settings(
        bots=7, scoring=Scoring.POINTS, target=500, mode=Mode.REAL, pace=Pace.SLOW
    )
    assert game.house == House("cearense", (("8", "skip"),))
    assert (game.number, len(game.moves), opened.screen, opened.paused) == (
        2,
        111,
        Screen.TABLE,
        True,
    )
    assert game.match.totals == {
        ME: 100,
        "Jacira": 25,
        "Bené": 0,
        "Zefa": 0,
        "Tonho": 0,
        "Ciço": 0,
        "Nonato": 50,
        "Mazé": 0,
    }
    assert (str(game.round.top), game.round.turn) == ("6C", ME)
    assert " ".join(map(str, game.round.hands[ME])) == "2S 9H"


def test_saved_settings_of_format_1_open():
    saved = SETTINGS.load((FIXTURES / "practice-settings.json").read_text("utf-8"))
    assert (saved.bots, saved.scoring, saved.target) == (7, "points", 500)
    assert (saved.difficulty, saved.mode, saved.pace) == ("normal", "real", "slow")


def saved_with(**changes):
    """A match in format 1, which goes through the upgrade and then every check."""
    data = {"settings": {}, "seed": 0, "players": ["You", "Zefa", "Tonho", "Ciço"], **changes}
    return json.dumps({"maumau": "match", "format": 1, "data": data})


def test_the_match_that_the_next_tests_spoil_is_sound():
    assert OPEN_MATCH.load(saved_with()).game.bots == ("Zefa", "Tonho", "Ciço")


def result(winner, *players):
    return {"winner": winner, "counts": dict.fromkeys(players, 0)}


@pytest.mark.parametrize(
    "changes",
    [
        {"moves": ["You: pass"]},
        {"moves": ["You: dance"]},
        {"moves": ["Nobody: draw"]},
        {"moves": ["You: shout"] * 20_001},
        {"players": []},
        {"players": [ME, "Zefa", "Tonho", "Nobody"]},
        {"players": ["You", "Zefa", "Zefa", "Ciço"]},
        {"results": [result(ME, ME)]},
        {"results": [result(ME, ME, "Zefa", "Tonho", "Ciço")] * 3},
        {"offer": {"who": ME, "to": ME, "against": "Zefa"}},
        {"screen": "score"},
        {"seed": -1},
        {"settings": {"target": 0}},
        {"house": {"base": "uno"}},
    ],
    ids=lambda changes: str(changes)[:40],
)
def test_a_match_that_could_not_have_been_played_is_damaged(changes):
    with pytest.raises(UnreadableError) as refused:
        OPEN_MATCH.load(saved_with(**changes))
    assert refused.value.cause == "damaged"


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8) | st.sampled_from(list(Screen)),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=120)
@given(st.sampled_from([*Game.__dataclass_fields__, "players", "screen", "paused"]), JUNK)
def test_any_saved_match_is_refused_clearly_or_can_be_stepped(key, junk):
    try:
        game = OPEN_MATCH.load(saved_with(**{key: junk})).game
    except UnreadableError:
        return
    assert reloaded(ticked(game)) == ticked(game)


def test_the_round_carried_from_move_to_move_is_the_one_that_the_saved_moves_give():
    game = finished(dealt(4))
    assert reloaded(game).round.events == game.round.events


def test_an_endless_round_stops_while_it_can_still_be_opened():
    opened = at_table(after(dealt(0), *[Shout(ME)] * MOVE_LIMIT))
    opened = opened.playing(opened.game.live.after([Shout(ME)]))
    assert (opened.paused, len(reloaded(opened.game).moves)) == (True, MOVE_LIMIT)
