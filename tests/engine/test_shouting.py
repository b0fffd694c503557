"""Rules 13 to 17. In each position Ana is about to come down to one card."""

import pytest

from maumau.engine import RULE_SETS
from maumau.engine import events as ev
from tests.engine.drawn import fouls, play, sizes, table

CAUGHT = ("Ana", "missed-shout", 5)
LATE = ("Duda", "late-denunciation", 5)
MISTAKEN = ("Duda", "wrong-denunciation", 5)


def after(*moves, ana="5H 2C", rules="cearense"):
    game = table(
        Ana=ana,
        Bia="8H 9H 3D 7D 4C",
        Caio="8C 4H 6S 6D",
        Duda="8S 2H 10S",
        top="5S",
        stock="10C 10D 3C",
        rules=RULE_SETS[rules],
    )
    return play(game, *moves)


def verdict(game):
    return fouls(play(game, "Duda: denounce Ana"))[-1]


@pytest.mark.parametrize("who", ["Bia", "Caio", "Duda"])
def test_anyone_may_denounce_a_silence_and_it_costs_five(who):
    game = after("Ana: play 5H", f"{who}: denounce Ana")
    assert (fouls(game), sizes(game)["Ana"], game.turn) == ([CAUGHT], 6, "Bia")


def test_silence_costs_nothing_unless_it_is_denounced():
    game = after("Ana: play 5H", "Bia: play 8H", "Caio: play 8C", "Duda: draw", "Duda: pass")
    assert (play(game, "Ana: play 2C").winner, fouls(game)) == ("Ana", [])


def test_a_shout_protects_and_the_mistaken_denouncer_pays():
    game = after("Ana: play 5H", "Ana: shout")
    assert (game.denounceable, verdict(game), sizes(game)["Ana"]) == (None, MISTAKEN, 1)


@pytest.mark.parametrize(
    "between", ["Bia: play 3D", "Caio: play 4H", "Caio: draw", "Bia: influence", "Bia: shout"]
)
def test_a_shout_still_counts_after_somebodys_foul_or_noise(between):
    assert verdict(after("Ana: play 5H", between, "Ana: shout")) == MISTAKEN


@pytest.mark.parametrize(
    "moves",
    [
        ["Ana: shout", "Ana: play 5H"],
        ["Ana: play 5H", "Bia: draw", "Ana: shout"],
        ["Ana: play 5H", "Bia: shout"],
    ],
    ids=["before the discard", "after the next player's draw", "by somebody else"],
)
def test_any_other_shout_does_nothing(moves):
    game = after(*moves)
    assert [event.counts for event in game.events if isinstance(event, ev.Shouted)] == [False]
    assert (fouls(game), verdict(game)) == ([], CAUGHT)


def test_a_shout_after_the_deadline_does_not_make_a_late_denunciation_mistaken():
    assert verdict(after("Ana: play 5H", "Bia: play 8H", "Ana: shout")) == LATE


@pytest.mark.parametrize(
    "moves", [["Ana: shout", "Ana: call hearts"], ["Ana: call hearts", "Ana: shout"]]
)
def test_on_a_jack_the_shout_may_come_before_or_after_the_call(moves):
    assert verdict(after("Ana: play JD", *moves, ana="JD 2C")) == MISTAKEN


def test_a_silence_can_be_denounced_while_the_call_is_awaited():
    game = after("Ana: play JD", ana="JD 2C")
    assert (verdict(game), game.awaiting_call) == (CAUGHT, True)


def test_coming_down_to_one_card_again_needs_a_new_shout():
    game = after("Ana: play 5H", "Ana: shout", "Bia: play 8H", "Caio: play 8C", "Duda: play 8S")
    play(game, "Ana: draw", "Ana: pass", "Bia: draw", "Bia: pass", "Caio: draw", "Caio: pass")
    play(game, "Duda: play 10S", "Duda: shout", "Ana: play 10C")
    assert verdict(game) == CAUGHT


@pytest.mark.parametrize(
    ("rules", "moves", "expected"),
    [
        ("traditional", ["Ana: shout"], [("Ana", "false-shout", 5)]),
        ("traditional", ["Ana: play 5H", "Ana: shout", "Ana: shout"], []),
        ("traditional", ["Ana: play 5H", "Bia: draw", "Ana: shout"], []),
        ("cearense", ["Ana: shout"], []),
        ("cearense-plain-kings", ["Ana: shout"], []),
        ("cearense-makao-kings", ["Ana: shout"], []),
    ],
)
def test_only_the_traditional_set_punishes_a_shout_from_two_cards(rules, moves, expected):
    assert fouls(after(*moves, rules=rules)) == expected


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["Bia: draw"], CAUGHT),
        (["Bia: play 3D"], CAUGHT),
        (["Caio: play 4H"], CAUGHT),
        (["Caio: denounce Bia"], CAUGHT),
        (["Bia: collude Caio"], CAUGHT),
        (["Bia: play 8H"], LATE),
        (["Bia: draw", "Bia: play 8H"], LATE),
        (["Bia: draw", "Bia: pass"], LATE),
        (["Bia: play 8H", "Caio: play 8C"], LATE),
    ],
)
def test_the_window_is_open_until_the_next_player_discards_or_passes(moves, expected):
    game = after("Ana: play 5H", *moves)
    assert game.denounceable == ("Ana" if expected == CAUGHT else None)
    assert verdict(game) == expected


def test_paying_a_debt_shuts_the_window():
    assert verdict(after("Ana: play 7S", "Bia: draw", ana="7S 2C")) == LATE


def test_the_call_of_a_suit_leaves_it_open():
    assert verdict(after("Ana: play JD", "Ana: call clubs", ana="JD 2C")) == CAUGHT


def test_after_a_skip_the_deadline_is_the_discard_of_whoever_really_plays():
    assert verdict(after("Ana: play AS", "Caio: draw", ana="AS 2C")) == CAUGHT
    assert verdict(after("Ana: play AS", "Caio: play 6S", ana="AS 2C")) == LATE


def test_a_late_denunciation_costs_the_accused_nothing():
    game = after("Ana: play 5H", "Bia: play 8H", "Duda: denounce Ana")
    assert (sizes(game)["Ana"], sizes(game)["Duda"]) == (1, 8)


def test_denouncing_a_player_who_owed_no_shout_is_mistaken():
    assert verdict(after()) == MISTAKEN
    assert verdict(after(ana="2C")) == MISTAKEN


def test_a_silence_is_punished_once():
    game = after("Ana: play 5H", "Caio: denounce Ana")
    assert verdict(game) == MISTAKEN
    assert verdict(play(game, "Bia: play 8H")) == MISTAKEN


def test_the_offence_stands_although_the_player_has_gained_a_card():
    assert verdict(after("Ana: play 5H", "Ana: influence")) == CAUGHT
    assert verdict(after("Ana: play 5H", "Bia: play 9H")) == LATE


def test_a_denunciation_is_late_only_until_the_accused_discards_again():
    game = after("Ana: play 5H", "Bia: play 8H", "Caio: play 8C", "Duda: play 8S", "Ana: draw")
    assert verdict(game.copy()) == LATE
    play(game, "Ana: pass", "Bia: draw", "Bia: pass", "Caio: draw", "Caio: pass", "Duda: play 10S")
    play(game, "Ana: play 10C", "Ana: shout")
    assert verdict(game) == MISTAKEN


def test_one_discard_can_shut_a_window_and_open_another():
    game = play(table(Ana="5H 2C", Bia="8H 3D", top="5S"), "Ana: play 5H", "Bia: play 8H")
    play(game, "Duda: denounce Ana", "Duda: denounce Bia")
    assert fouls(game) == [LATE, ("Bia", "missed-shout", 5)]


def test_nobody_is_denounceable_once_the_round_is_won():
    game = play(table(Ana="5H 2C", Bia="8H", top="5S"), "Ana: play 5H", "Bia: play 8H")
    assert (game.winner, game.denounceable) == ("Bia", None)
