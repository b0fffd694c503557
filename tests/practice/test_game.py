import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.bots.characters import CHARACTERS
from maumau.content.documents import MOVE_LIMIT
from maumau.engine import Card, Collude, Denounce, Power, Scoring, Shout, left_of
from maumau.house.rules import House
from maumau.practice.game import GAME, Game, Screen
from maumau.practice.settings import BOT_COUNTS, SETTINGS, Mode, Pace, Settings
from maumau.saving.stored import UnreadableError
from tests.practice.playing import ME, dealt, every, finished, stepped, ticked
from tests.stored_samples import FIXTURES


def next_round(game):
    return finished(game).onward(Screen.TABLE).onward(Screen.SCORE)


@pytest.mark.parametrize("bots", BOT_COUNTS)
def test_the_winner_of_the_starter_draw_opens(bots):
    game = Game.begin(Settings(bots=bots), House(), bots, ME)
    assert len(game.players) == bots + 1
    assert game.screen is Screen.STARTER
    assert game.round.start.opener == game.starter_draw.opener


def test_the_company_changes_but_always_has_a_watcher_and_a_dealer():
    tables = [set(dealt(seed).bots) for seed in range(30)]
    assert set.intersection(*tables) == {"Zefa", "Ciço"}
    assert set.union(*tables) == CHARACTERS.keys()


def test_the_next_round_keeps_only_the_result_and_opens_to_the_left():
    game = dealt(1)
    second = next_round(game)
    assert second.moves == ()
    assert second.results == (finished(game).round.result,)
    assert second.round.start.opener == left_of(game.players, game.round.start.opener)
    assert second.round.start.hands != game.round.start.hands


@pytest.mark.parametrize(("scoring", "target"), [(Scoring.WINS, 2), (Scoring.POINTS, 200)])
def test_a_match_ends_at_its_target_and_deals_no_more(scoring, target):
    game = dealt(3, scoring=scoring, target=target)
    while game.screen is Screen.TABLE:
        game = next_round(game)
    assert game.number > 1
    assert game.match.totals[game.match.winner] >= target
    assert game.onward(Screen.SCORE) == game


def test_a_repeated_or_early_step_onward_does_nothing():
    game = dealt(1)
    assert game.onward(Screen.STARTER) == game.onward(Screen.TABLE) == game
    second = next_round(game)
    assert second.onward(Screen.SCORE) == second


def test_the_match_is_played_under_its_house_rules():
    game = finished(dealt(2, House("traditional", (("8", "wild"),))))
    assert len(game.round.start.hands[ME]) == 5
    assert game.round.rules.effect(Card.of("8H")).power is Power.WILD


def test_a_match_saved_at_any_move_goes_on_identically():
    for game in every(lambda game: game.round.winner is None, seeds=3):
        assert stepped(GAME.load(GAME.dump(game))) == stepped(game)


def test_renaming_the_learner_changes_nothing_else():
    game = next_round(dealt(1))
    for move in Denounce(game.bots[0], ME), Collude(game.bots[1], (ME,)):
        game = game.after([move])
    renamed = game.renamed("Você")
    assert ME not in GAME.dump(renamed)
    assert renamed.renamed(ME) == game
    assert renamed.round.hands["Você"] == game.round.hands[ME]


def test_a_saved_match_of_format_1_opens():
    game = GAME.load((FIXTURES / "match.json").read_text("utf-8"))
    assert game.settings == Settings(
        bots=7, scoring=Scoring.POINTS, target=500, mode=Mode.REAL, pace=Pace.SLOW
    )
    assert game.house == House("cearense", (("8", "skip"),))
    assert (game.number, len(game.moves), game.paused) == (2, 111, True)
    assert game.match.totals == {
        "You": 100,
        "Jacira": 25,
        "Bené": 0,
        "Zefa": 0,
        "Tonho": 0,
        "Ciço": 0,
        "Nonato": 50,
        "Mazé": 0,
    }
    assert (str(game.round.top), game.round.turn) == ("6C", "You")
    assert " ".join(map(str, game.round.hands[ME])) == "2S 9H"


def test_saved_settings_of_format_1_open():
    saved = SETTINGS.load((FIXTURES / "practice-settings.json").read_text("utf-8"))
    assert (saved.bots, saved.scoring, saved.target) == (7, "points", 500)
    assert (saved.difficulty, saved.mode, saved.pace) == ("normal", "real", "slow")


def saved_with(**changes):
    saved = json.loads(GAME.dump(dealt(0)))
    saved["data"] |= {"players": [ME, "Zefa", "Tonho", "Ciço"], **changes}
    return json.dumps(saved)


def test_the_match_that_the_next_tests_spoil_is_sound():
    assert GAME.load(saved_with()).bots == ("Zefa", "Tonho", "Ciço")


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
        {"players": ["Zefa", "Zefa", "Tonho", "Ciço"]},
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
        GAME.load(saved_with(**changes))
    assert refused.value.cause == "damaged"


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8) | st.sampled_from(list(Screen)),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=120)
@given(st.sampled_from(list(Game.__dataclass_fields__)), JUNK)
def test_any_saved_match_is_refused_clearly_or_can_be_stepped(key, junk):
    try:
        game = GAME.load(saved_with(**{key: junk}))
    except UnreadableError:
        return
    after = ticked(game)
    assert GAME.load(GAME.dump(after)) == after


def test_the_round_carried_from_move_to_move_is_the_one_that_the_saved_moves_give():
    game = finished(dealt(4))
    assert GAME.load(GAME.dump(game)).round.events == game.round.events


def test_an_endless_round_stops_while_it_can_still_be_opened():
    game = dealt(0).after([Shout(ME)] * MOVE_LIMIT).after([Shout(ME)])
    assert (game.paused, len(GAME.load(GAME.dump(game)).moves)) == (True, MOVE_LIMIT)
