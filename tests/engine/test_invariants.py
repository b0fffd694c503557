"""What holds in every game, however badly it is played."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from maumau.engine import DECK, RULE_SETS, TABLE_SIZES, Foul, Luck, Round, View
from maumau.engine import events as ev
from tests.engine.drawn import all_cards, everything, play, refused, sizes, table
from tests.engine.wild_games import any_move, changes, rounds, seeds, short_round

quick = settings(derandomize=True, deadline=None, max_examples=40, database=None)


def play_checking(game, luck, moves=150):
    for _ in range(moves):
        move = any_move(game, luck)
        if reason := game.refusal(move):
            assert refused(game, move) is reason
            assert move not in game.options()
            continue
        expected = Counter(sizes(game))
        for event in game.apply(move):
            if isinstance(event, ev.Drew | ev.Penalty):
                expected[event.who] += event.cards
            elif isinstance(event, ev.Discarded):
                expected[event.who] -= 1
        assert sizes(game) == expected, "the events account for every card that moved"
        assert all_cards(game) == Counter(DECK)
        if game.winner:
            break
        assert all(game.hands.values())
        assert game.options(), "somebody can always move"
        proper = game.copy().apply(luck.pick(game.options()))
        assert not any(isinstance(event, ev.Penalty) for event in proper)
    assert everything(game.rewound(len(game.moves))) == everything(game)
    return game


@pytest.mark.parametrize("seats", TABLE_SIZES)
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
@settings(quick, max_examples=5)
@given(seed=seeds)
def test_every_set_at_every_table_size(rules, seats, seed):
    play_checking(short_round(rules, seats, seed), Luck(seed))


@quick
@given(rounds(), seeds)
def test_any_house_rules(game, seed):
    play_checking(game, Luck(seed))


def test_these_games_reach_every_event_and_foul():
    events = []
    for seed in range(24):
        rules = list(RULE_SETS.values())[seed % 4]
        events += play_checking(short_round(rules, 4, seed), Luck(seed)).events
    assert {type(event) for event in events} == set(ev.Event.__args__)
    assert {event.foul for event in events if isinstance(event, ev.Penalty)} == set(Foul)


@quick
@given(changes, seeds)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(effects, seed):
    game, luck = short_round(RULE_SETS["cearense"].changed(effects), 5, seed), Luck(seed)
    for _ in range(40):
        if not game.refusal(move := any_move(game, luck)):
            game.apply(move)
        me = luck.pick(game.players)
        assert View.of(with_hidden_cards_shuffled(game, me, luck), me) == View.of(game, me)


def with_hidden_cards_shuffled(game, me, luck):
    twin = game.copy()
    hidden = [hand for name, hand in twin.hands.items() if name != me]
    hidden += [twin._supply.stock, twin._supply.pile]
    pool = luck.shuffled(card for place in hidden for card in place)
    for place in hidden:
        place[:] = [pool.pop() for _ in place]
    return twin


def test_the_log_does_not_say_which_cards_were_drawn():
    start = table(Ana="7S 2D 3D", top="5S").start
    moves = ["Caio: influence", "Ana: play 7S", "Bia: draw", "Caio: draw"]
    one, other = (play(Round(start, seed=seed), *moves) for seed in (1, 2))
    assert one.hands["Bia"] != other.hands["Bia"]
    assert View.of(one, "Duda") == View.of(other, "Duda")


def test_moves_tried_on_a_copy_leave_the_round_alone():
    game = Round(replace(table(Ana="5H 2D", top="5S").start, rest="pile"))
    before = everything(game)
    play(game.copy(), "Ana: play 5H", "Bia: draw", "Bia: pass")
    assert everything(game) == before
    assert play(game, "Caio: denounce Ana").penalties[0].foul is Foul.WRONG_DENUNCIATION
