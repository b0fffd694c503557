"""Rules 1 to 6."""

from collections import Counter

import pytest

from maumau.engine import (
    DECK,
    RULE_SETS,
    Flaw,
    Luck,
    Match,
    Result,
    SetupError,
    Suit,
    deal,
    draw_for_starter,
    highest,
)
from maumau.engine import events as ev
from tests.engine.drawn import EIGHT, FOUR, card, cards, play, sizes, table


@pytest.mark.parametrize("seats", [4, 5, 6, 7, 8])
def test_four_to_eight_can_play(seats):
    assert deal(EIGHT[:seats], "Ana").players == EIGHT[:seats]


@pytest.mark.parametrize("players", [(), FOUR[:3], (*EIGHT, "Iara")])
def test_fewer_or_more_cannot(players):
    with pytest.raises(SetupError) as raised:
        deal(players, "Ana")
    assert raised.value.flaw is Flaw.PLAYER_COUNT


def test_there_are_two_of_each_of_52_cards():
    assert len(DECK) == 104
    assert set(Counter(DECK).values()) == {2}


def test_twins_are_discarded_one_at_a_time():
    game = play(table(Ana="5H 5H 2C", top="5S"), "Ana: play 5H")
    assert game.hands["Ana"] == cards("5H 2C")


@pytest.mark.parametrize(
    ("drawn", "best"),
    [
        ("KS AH 2C QD", ["Bia"]),
        ("QS JH KC 10D", ["Caio"]),
        ("QS JH 9C 10D", ["Ana"]),
        ("10S 9H 2C JD", ["Duda"]),
        ("9S 10H 2C 3D", ["Bia"]),
        ("KS KH 2C 2D", ["Ana", "Bia"]),
        ("4S 4H 4C 4D", ["Ana", "Bia", "Caio", "Duda"]),
    ],
)
def test_the_highest_card_opens_ace_high_and_suits_do_not_count(drawn, best):
    assert list(highest(dict(zip(FOUR, cards(drawn), strict=True)))) == best


def test_only_those_tied_for_highest_draw_again():
    starters = [draw_for_starter(EIGHT, seed) for seed in range(300)]
    assert max(len(starter.draws) for starter in starters) >= 3
    for starter in starters:
        assert tuple(starter.draws[0]) == EIGHT
        for earlier, later in zip(starter.draws, starter.draws[1:], strict=False):
            assert tuple(later) == highest(earlier)
        assert highest(starter.draws[-1]) == (starter.opener,)
    assert {starter.opener for starter in starters} == set(EIGHT)


@pytest.mark.parametrize(
    ("rules", "each"),
    [("cearense", 7), ("cearense-plain-kings", 7), ("cearense-makao-kings", 7), ("traditional", 5)],
)
def test_seven_cards_each_or_five_in_the_traditional_game(rules, each):
    hands = deal(EIGHT, "Ana", RULE_SETS[rules]).start.hands
    assert [len(hand) for hand in hands.values()] == [each] * 8


def test_cards_are_dealt_singly_clockwise_from_the_openers_left_and_the_next_is_turned():
    deck = Luck(5, "deal").shuffled(DECK)
    game = deal(FOUR, "Caio", seed=5)
    hands = game.start.hands
    assert [hands[name][n] for n in range(7) for name in ("Duda", "Ana", "Bia", "Caio")] == deck[
        :28
    ]
    assert game.top == deck[28]


def test_the_turned_card_is_the_openers_discard_and_their_hand_stays_whole():
    game = table(Bia="2C 3C", opener="Bia", stock="5S")
    assert game.events == [ev.Opened("Bia", card("5S"))]
    assert (game.hands["Bia"], game.turn) == (cards("2C 3C"), "Caio")


@pytest.mark.parametrize(
    ("turned", "turn", "owed", "clockwise"),
    [
        ("AS", "Caio", 0, True),
        ("QS", "Duda", 0, False),
        ("7S", "Bia", 2, True),
        ("KS", "Bia", 5, True),
        ("KH", "Bia", 0, True),
    ],
)
def test_the_turned_card_has_its_effect(turned, turn, owed, clockwise):
    game = table(opener="Ana", stock=turned)
    assert (game.turn, game.owed, game.clockwise) == (turn, owed, clockwise)


def test_a_turned_nine_hits_the_player_before_the_opener():
    game = table(Duda="2C 3C", opener="Ana", stock="9S 4H")
    assert (game.hands["Duda"], game.turn) == (cards("2C 3C 4H"), "Bia")


def test_on_a_turned_jack_the_opener_calls():
    game = table(opener="Ana", stock="JS")
    assert (game.turn, game.suit) == ("Ana", None)
    play(game, "Ana: call hearts")
    assert (game.turn, game.suit) == ("Bia", Suit.HEARTS)


def test_turning_the_card_owes_no_shout():
    game = table(Ana="2C", opener="Ana", stock="5S")
    assert (sizes(game)["Ana"], game.denounceable) == (1, None)


def test_the_opening_moves_left_whoever_won():
    match, openers = Match.begin(FOUR, "Caio", target=9), []
    for _ in range(5):
        openers.append(match.deal().start.opener)
        match = match.after(Result("Bia", {"Ana": 3, "Bia": 0, "Caio": 4, "Duda": 5}))
    assert openers == ["Caio", "Duda", "Ana", "Bia", "Caio"]


def test_every_round_starts_afresh_with_new_cards():
    first = Match.begin(FOUR, "Ana")
    second = first.after(Result("Bia", {"Ana": 3, "Bia": 0, "Caio": 4, "Duda": 5}))
    start = second.deal(seed=1).start
    assert (start.clockwise, start.suit, start.owed) == (True, None, 0)
    assert start.stock != first.deal(seed=1).start.stock


@pytest.mark.parametrize(
    ("position", "flaw"),
    [
        ({"Ana": "5H 5H", "top": "5H"}, Flaw.THIRD_COPY),
        ({"Ana": "", "top": "5H"}, Flaw.EMPTY_HAND),
        ({"top": "5H", "turn": "Zé"}, Flaw.UNKNOWN_PLAYER),
        ({"opener": "Zé"}, Flaw.UNKNOWN_PLAYER),
        ({}, Flaw.NO_START),
        ({"top": "5H", "opener": "Ana"}, Flaw.TWO_STARTS),
        ({"top": "5H", "suit": Suit.CLUBS}, Flaw.SUIT_WITHOUT_WILD),
        ({"top": "5H", "owed": 2}, Flaw.DEBT_WITHOUT_CARD),
        ({"top": "7H", "owed": -2}, Flaw.DEBT_WITHOUT_CARD),
    ],
)
def test_a_table_that_could_not_exist_is_not_laid(position, flaw):
    with pytest.raises(SetupError) as raised:
        table(**position)
    assert raised.value.flaw is flaw


def test_two_players_cannot_share_a_name():
    with pytest.raises(SetupError) as raised:
        deal(["Ana", "Bia", "Ana", "Duda"], "Ana")
    assert (raised.value.flaw, raised.value.subject) == (Flaw.SAME_NAME, "Ana")
