from dataclasses import replace

import pytest
from hypothesis import given, settings

from maumau.bots import Level, choose
from maumau.bots.expert import weights
from maumau.bots.features import Virtue, describe
from maumau.bots.levels import choices
from maumau.bots.memory import Memory
from maumau.content.notation import write_action
from maumau.engine import Luck, Play, Suit, View, deal
from tests.engine.drawn import FOUR, card, house, play, table
from tests.engine.wild_games import any_move, rounds, seeds

SKILLED = (Level.REGULAR, Level.EXPERT)


def choice(level, game):
    return write_action(choose(level, View.of(game, game.turn), Luck(0)))


def with_other_secrets(game, me, luck):
    """`game` with every card that `me` cannot see dealt again."""
    twin = game.copy()
    places = [hand for name, hand in twin.hands.items() if name != me] + [twin._supply.stock]
    hidden = luck.shuffled(each for place in places for each in place)
    for place in places:
        place[:] = [hidden.pop() for _ in place]
    return twin


@pytest.mark.parametrize("level", Level)
def test_changing_hidden_cards_never_changes_a_choice(level):
    for seed in range(5):
        game = deal(FOUR, "Ana", seed=seed)
        while me := game.turn:
            twin = with_other_secrets(game, me, Luck(seed, len(game.moves)))
            assert (twin.hands, twin.stock) != (game.hands, game.stock)
            move = choose(level, View.of(game, me), Luck(seed))
            assert choose(level, View.of(twin, me), Luck(seed)) == move
            game.apply(move)


@settings(derandomize=True, deadline=None, max_examples=30, database=None)
@given(rounds(), seeds)
def test_under_any_rules_a_bot_never_fouls_and_discards_if_it_can(game, seed):
    luck = Luck(seed)
    while game.turn and len(game.moves) < 60:
        view = View.of(game, game.turn)
        for level in Level:
            move = choose(level, view, luck)
            assert move in view.options
            assert isinstance(move, Play) == bool(view.playable)
        if game.refusal(move := any_move(game, luck)) is None:
            game.apply(move)


def test_random_tries_every_legal_card():
    view = View.of(table(Ana="5H 2S JD 8C", top="5S"), "Ana")
    picked = {choose("random", view, Luck(seed)).card for seed in range(30)}
    assert picked == {card("5H"), card("2S"), card("JD")}


def test_a_bot_is_not_asked_out_of_turn():
    with pytest.raises(ValueError, match="not Bia's turn"):
        choose(Level.EXPERT, View.of(table(top="5S"), "Bia"), Luck(0))


@pytest.mark.parametrize("level", [Level.BEGINNER, *SKILLED])
def test_a_wild_card_is_kept_whatever_its_rank(level):
    assert choice(level, table(Ana="JS 8S 2H", top="5S")) == "play 8S"
    eights = house({"8": "wild", "J": "none"})
    assert choice(level, table(Ana="JS 8S 2H", top="5S", rules=eights)) == "play JS"


@pytest.mark.parametrize("level", SKILLED)
@pytest.mark.parametrize(("threat", "weapon"), [("Bia", "7S"), ("Duda", "9S")])
def test_whoever_is_about_to_go_out_is_hit(level, threat, weapon):
    game = table(Ana="2S 7S 9S 4H 6D", top="5S", **{threat: "3D"})
    assert choice(level, game) == f"play {weapon}"


@pytest.mark.parametrize("level", SKILLED)
def test_the_longest_suit_is_called(level):
    game = play(table(Ana="JS 2D 4D 6D 8H", top="5C"), "Ana: play JS")
    assert choice(level, game) == "call diamonds"


def test_features_know_effects_and_not_ranks():
    usual = View.of(table(Ana="7S 2S 4H", top="5S"), "Ana")
    rules = house({"8": "next draws 2", "7": "none"})
    moved = replace(View.of(table(Ana="8S 2S 4H", top="5S", rules=rules), "Ana"), sizes=usual.sizes)
    assert describe(usual, choices(usual.options)) == describe(moved, choices(moved.options))


def test_no_virtue_counts_against_a_move():
    virtues = [value for name, value in weights().items() if name.split("/")[0] in set(Virtue)]
    assert min(virtues) >= 0 < max(virtues)


def test_memory_keeps_who_lacked_a_suit_who_called_one_and_what_is_out():
    game = table(Ana="5H 2C 3C", Bia="4C 6C", Caio="JS 2D 3D", top="5S", stock="8C")
    play(game, "Ana: play 5H", "Bia: draw", "Bia: pass", "Caio: play JS", "Caio: call diamonds")
    memory = Memory.of(View.of(game, "Ana"))
    assert memory.lacks["Bia"] == {Suit.HEARTS: pytest.approx(1 - 0.75**3)}
    assert memory.lacks["Caio"] == {}
    assert memory.wants == {"Caio": Suit.DIAMONDS}
    assert sorted(map(str, memory.seen.elements())) == ["2C", "3C", "5H", "JS"]
