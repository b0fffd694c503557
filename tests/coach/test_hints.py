from collections import Counter

import pytest

from maumau.bots import expert
from maumau.bots.features import Virtue
from maumau.bots.levels import choices
from maumau.bots.simulate import simulate
from maumau.coach.hints import advise, clearly_better, hint
from maumau.content.notation import read_move, write_action
from maumau.engine import RULE_SETS, View
from maumau.text import Language, Words
from tests.engine.drawn import house, play, table

EN = Words(Language.EN)


def told(game, who="Ana"):
    found = hint(EN, View.of(game, who))
    return found and (write_action(found.move), found.reason)


def test_a_shout_or_a_denunciation_comes_before_the_turn():
    game = play(table(Ana="JH 9C", top="5S"), "Ana: play JH")
    assert told(game)[0] == "shout"
    play(game, "Ana: call clubs")
    assert [told(game, who)[0] for who in ("Bia", "Duda")] == ["denounce Ana"] * 2
    play(game, "Ana: shout")
    assert told(game, "Duda") is None


@pytest.mark.parametrize(
    ("drawn", "move", "reason"),
    [
        ({"Ana": "5H", "top": "5S"}, "play 5H", "wins the round"),
        ({"Ana": "5H 2C", "top": "5S"}, "play 5H", "only one that fits"),
        ({"Ana": "3H 2C", "top": "5S"}, "draw", "None of your cards fits"),
        ({"Ana": "JS 2S", "top": "7S", "owed": 4}, "draw", "draw 4 cards"),
        ({"Ana": "JS 2S 4H", "top": "5S"}, "play 2S", "keeps J♠"),
        ({"Ana": "7S 2S 4H 6D", "top": "5S", "Bia": "3D"}, "play 7S", "Bia, who has only 1 card"),
        ({"Ana": "9S 2S 4H 6D", "top": "5S", "Duda": "3D"}, "play 9S", "Duda, who has only 1 card"),
        ({"Ana": "QS 2S 4H 6D", "top": "5S", "Duda": "3D"}, "play 2S", "turn back to Duda"),
    ],
)
def test_the_reason_is_about_this_position(drawn, move, reason):
    advice = told(table(**drawn))
    assert advice[0] == move
    assert reason in advice[1]


def test_the_reason_follows_house_rules():
    rules = house({"4": "next draws 3"})
    move, reason = told(table(Ana="4S 2S 8H 6D", top="5S", Bia="3D", rules=rules))
    assert (move, reason) == ("play 4S", "4♠ puts a debt of 3 cards on Bia, who has only 1 card.")


@pytest.mark.parametrize(
    ("weights", "move", "reason"),
    [
        ({"follow/play: length": 9, "skip/always": 1}, "play 5H", "more hearts"),
        ({"follow/play: length": 1, "skip/always": 9}, "play AS", "skips Bia"),
        ({"follow/play: length": 1, "skip/always": -9}, "play 5H", "keeps A♠"),
        ({}, "play AS", "all the same"),
    ],
)
def test_the_reason_is_whatever_weighed_most(monkeypatch, weights, move, reason):
    monkeypatch.setattr(expert, "weights", lambda: weights)
    advice = told(table(Ana="AS 5H 2H 3H", top="5S"))
    assert advice[0] == move
    assert reason in advice[1]


def test_every_hint_is_an_expert_s_move_with_a_short_reason_in_each_language():
    reasons = Counter()
    for rules in RULE_SETS.values():
        for game in simulate(["regular"] * 4, 4, seed=1, rules=rules):
            now = game.rewound(0)
            for move in game.moves:
                view = View.of(now, now.turn)
                if len(moves := choices(view.options)) > 1:
                    scores = dict(zip(moves, expert.scores(view, moves), strict=True))
                    pt, en = (advise(Words(language), view) for language in Language)
                    assert scores[en.move] == scores[pt.move] == max(scores.values())
                    assert max(len(pt.reason), len(en.reason)) < 140
                    reasons[en.reason] += 1
                now.apply(move)
    assert len(reasons) > 4 * len(Virtue)


@pytest.mark.parametrize(
    ("hand", "move", "better"),
    [
        ("JS 5H 2H", "play JS", "play 5H"),
        ("5H 2C", "draw", "play 5H"),
        ("JS", "draw", "play JS"),
        ("JS 2C", "draw", None),
        ("JS 2C", "play JS", None),
        ("3H 2C", "draw", None),
        ("2S 3S 4H", "play 3S", None),
        ("5H 2C", "play 2C", None),
    ],
)
def test_only_a_clearly_worse_free_choice_is_criticised(hand, move, better):
    found = clearly_better(View.of(table(Ana=hand, top="5S"), "Ana"), read_move(f"Ana: {move}"))
    assert (found and write_action(found)) == better
