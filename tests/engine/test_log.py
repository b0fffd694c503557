"""The engine says what each move did, and how each window stands."""

import pytest

from maumau.engine import View
from maumau.engine import events as ev
from maumau.engine.silence import Fate, Window
from maumau.engine.view import ONLOOKER
from tests.engine.drawn import card, cards, play, table


def down_to_one(*moves):
    game = table(Ana="5H 9C", Bia="2H 3S 8D", top="5S", stock="4C 6C 8C 10C 2C 3C")
    return play(game, "Ana: play 5H", *moves)


def test_each_move_has_its_own_events_and_says_whether_it_ended_a_turn():
    game = table(Ana="JS 2C 3C", Bia="4H 6D", top="5S")
    play(game, "Caio: draw", "Ana: play JS", "Ana: call clubs", "Bia: draw", "Bia: shout")
    play(game, "Bia: pass")
    assert [entry.move for entry in game.log] == game.moves
    assert [event for entry in game.log for event in entry.events] == game.events
    assert [entry.in_turn for entry in game.log] == [False, True, True, True, False, True]
    assert [entry.ends_turn for entry in game.log] == [False, False, True, False, False, True]


def test_a_hit_belongs_to_the_discard_that_dealt_it():
    game = play(table(Ana="9S 2C 3C", top="5S"), "Ana: play 9S")
    assert [type(event) for event in game.just_now] == [ev.Discarded, ev.Drew]
    play(game, "Bia: draw")
    assert [type(event) for event in game.just_now] == [ev.Drew]
    assert [type(event) for event in game.handover] == [ev.Discarded, ev.Drew]


def test_until_a_turn_has_ended_the_opening_card_gave_the_turn():
    game = table(opener="Ana", stock="AS")
    turned = [ev.Opened("Ana", card("AS")), ev.Skipped("Bia")]
    assert game.just_now == turned
    assert play(game, "Caio: draw").handover == turned


@pytest.mark.parametrize(
    ("moves", "shut", "fate"),
    [
        ((), None, Fate.SILENT),
        (("Bia: draw",), None, Fate.SILENT),
        (("Ana: shout",), None, Fate.SHOUTED),
        (("Ana: shout", "Bia: play 2H"), 2, Fate.SHOUTED),
        (("Duda: denounce Ana", "Bia: draw", "Bia: pass"), 3, Fate.CAUGHT),
        (("Bia: play 2H",), 1, Fate.ESCAPED),
    ],
)
def test_a_window_keeps_its_deadline_whatever_becomes_of_the_silence(moves, shut, fate):
    view = View.of(down_to_one(*moves), "Caio")
    assert view.windows == {"Ana": Window("Ana", 0, shut, fate)}
    assert view.window == (view.windows["Ana"] if shut is None else None)


def test_a_copy_keeps_a_log_of_its_own():
    game = down_to_one()
    play(game.copy(), "Ana: shout")
    assert (len(game.log), game.windows["Ana"].fate) == (1, Fate.SILENT)


def test_an_onlooker_sees_no_hand_but_those_that_lie_open():
    view = View.of(down_to_one(), ONLOOKER, ["Ana"])
    assert (view.hand, view.options, view.open_hands) == ((), (), {"Ana": tuple(cards("9C"))})
