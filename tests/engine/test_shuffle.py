"""Saved records depend on these values. If one changes, every record replays differently."""

from collections import Counter

from maumau.engine import Luck, Match, deal, draw_for_starter
from tests.engine.drawn import FOUR, card, cards, play, table


def test_the_stream_is_splitmix64():
    luck = Luck(0)
    luck._state = 0
    assert [luck.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_seed_and_its_purpose_give_these_numbers():
    assert Luck(0).below(2**64) == 4047728091875069215
    assert Luck(7, "x", 1).shuffled(range(10)) == [7, 9, 3, 0, 8, 1, 4, 5, 2, 6]


def test_the_deal_is_frozen():
    game = deal(FOUR, "Ana", seed=1)
    assert (game.hands["Ana"], game.top) == (cards("9C 7D 2C 4H 3S QD KS"), card("2S"))
    assert Match.begin(FOUR, "Ana").deal(seed=1).seed == 207356812


def test_the_starter_draw_is_frozen():
    [drawn] = draw_for_starter(FOUR, 2).draws
    assert list(drawn.values()) == cards("AC 8S 9S 4S")


def test_the_order_of_unlisted_cards_is_frozen():
    game = table(Ana="2D", Bia="3D", Caio="4D", Duda="6D", top="7S")
    assert list(game.stock[:6]) == cards("6H AS 10H QH 7D 8D")


def test_a_reshuffle_is_frozen():
    game = table(Ana="2D", Bia="3D", Caio="4D", Duda="6D", top="7S", owed=6, rest="pile")
    assert play(game, "Ana: draw").hands["Ana"] == cards("2D 9D KD 3D 3S 10D KH")


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(Luck(seed).shuffled("abc")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())
