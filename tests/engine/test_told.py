"""What the engine tells the rest of the program: each event in full, a view, and a flaw."""

from dataclasses import replace

import pytest

from maumau.engine import (
    Colour,
    Flaw,
    Foul,
    Group,
    Match,
    Rank,
    Result,
    Round,
    Rule,
    SetupError,
    Suit,
    View,
)
from maumau.engine import events as ev
from tests.engine.drawn import FOUR, card, cards, house, play, table


def test_events_name_the_player_the_card_and_the_number():
    game = table(Ana="KS 2D", Bia="KC 4H 6D", Caio="KH 3S 8D", top="5S")
    play(game, "Ana: play KS", "Bia: play 4H", "Bia: play KC", "Caio: play KH")
    assert game.events == [
        ev.Discarded("Ana", card("KS"), Rule.MATCHING),
        ev.WindowOpened("Ana"),
        ev.Indebted("Bia", 5),
        ev.Penalty("Bia", Foul.WRONG_CARD, 1, card("4H")),
        ev.Discarded("Bia", card("KC"), Rule.DEBT),
        ev.WindowShut("Ana"),
        ev.Indebted("Caio", 10),
        ev.Discarded("Caio", card("KH"), Rule.DEBT),
        ev.Cancelled("Caio", 10),
    ]


def test_a_view_shows_the_table_as_it_is():
    game = table(Ana="JS 2D 3D", Duda="4H", top="5S", stock="8C", clockwise=False)
    view = View.of(play(game, "Ana: play JS", "Ana: call hearts", "Duda: draw"), "Bia")
    assert (view.top, view.suit, view.called) == (card("JS"), Suit.HEARTS, Suit.HEARTS)
    assert (view.turn, view.has_drawn, view.clockwise) == ("Duda", True, False)
    assert (view.stock, view.pile) == (104 - 10 - 1 - 1, 1)
    assert View.of(play(table(Ana="5H", top="5S"), "Ana: play 5H"), "Bia").winner == "Ana"


@pytest.mark.parametrize(
    ("clockwise", "around"), [(True, "Ana Caio Duda"), (False, "Caio Ana Duda")]
)
def test_neighbours_follow_the_direction_of_play(clockwise, around):
    view = View.of(table(top="5S", clockwise=clockwise), "Bia")
    assert [view.neighbour(steps) for steps in (-1, 1, 2)] == around.split()


def test_a_rewound_round_has_the_same_stock():
    game = Round(table(top="5S").start, seed=7)
    stock = game.stock
    assert play(game, "Ana: draw").rewound(0).stock == stock


def test_a_deal_may_take_in_the_whole_table():
    game = play(table(top="5S"), "Ana: collude Ana, Bia, Caio, Duda")
    assert [penalty.who for penalty in game.penalties] == list(FOUR)


def test_a_group_holds_its_rank_in_its_colour():
    group = Group(Rank.KING, Colour.RED)
    assert [group.holds(each) for each in cards("KH KS QH")] == [True, False, False]
    assert (str(group), group.cards) == ("red K", cards("KH KD"))


@pytest.mark.parametrize(
    ("changes", "differing"),
    [
        ({"7": "next draws 2"}, []),
        ({"8": "cancels 2"}, []),
        ({"red 7": "next draws 2"}, ["red 7"]),
        ({"A": "next draws 1", "black K": "skip"}, ["black K", "red K", "A"]),
    ],
)
def test_what_differs_is_what_plays_otherwise(changes, differing):
    rules = house(changes)
    assert list(map(str, rules.differences)) == differing
    assert set(map(str, rules.changes)) == changes.keys()


@pytest.mark.parametrize(
    ("lay", "flaw", "subject"),
    [
        (lambda: table(Ana="5H", top="5H", pile="5H"), Flaw.THIRD_COPY, "5H"),
        (lambda: table(top="5H", suit=Suit.CLUBS), Flaw.SUIT_WITHOUT_WILD, "5H"),
        (lambda: table(top="5H", owed=2), Flaw.DEBT_WITHOUT_CARD, "5H"),
        (lambda: table(opener="Ana", owed=2), Flaw.TWO_STARTS, ""),
        (lambda: table(opener="Ana", clockwise=False), Flaw.TWO_STARTS, ""),
        (lambda: Match.begin(FOUR, "Zé"), Flaw.UNKNOWN_PLAYER, "Zé"),
        (
            lambda: replace(
                Match.begin(FOUR, "Ana"), results=(Result("Ana", dict.fromkeys(FOUR[:3], 0)),)
            ),
            Flaw.UNKNOWN_PLAYER,
            "Duda",
        ),
    ],
)
def test_a_flaw_names_what_is_at_fault(lay, flaw, subject):
    with pytest.raises(SetupError) as raised:
        lay()
    assert (raised.value.flaw, raised.value.subject) == (flaw, subject)


def test_each_foul_cites_its_rule_and_has_its_price():
    assert {foul.value: (foul.rule.value, foul.cost) for foul in Foul} == {
        "missed-shout": ("15", 5),
        "false-shout": ("14", 5),
        "wrong-denunciation": ("17", 5),
        "late-denunciation": ("17", 5),
        "wrong-card": ("18", 1),
        "out-of-turn": ("19", 1),
        "collusion": ("20", 1),
        "influence": ("21", 1),
    }
