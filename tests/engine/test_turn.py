"""Rules 7 to 10."""

import pytest

from maumau.engine import Draw, Pass, Play, Refusal, Suit
from maumau.engine import events as ev
from tests.engine.drawn import card, cards, dry, fouls, play, refused, sizes, table


def test_a_card_fits_by_rank_or_suit_and_not_by_colour():
    game = table(Ana="5H 8S 8C 2D 5S 5H", top="5S")
    assert list(game.playable) == cards("5H 8S 5S")


def test_a_discard_becomes_the_top_card_and_the_turn_moves_clockwise():
    game = play(table(Ana="5H 8S 2D", top="5S"), "Ana: play 5H")
    assert (game.top, game.suit, game.turn) == (card("5H"), Suit.HEARTS, "Bia")
    assert (game.hands["Ana"], list(game.pile)) == (cards("8S 2D"), cards("5S"))


def test_with_nothing_that_fits_you_draw_one_and_pass():
    game = table(Ana="2D 3D", top="5S", stock="4H")
    assert game.options() == [Draw("Ana")]
    play(game, "Ana: draw")
    assert (game.hands["Ana"], game.options()) == (cards("2D 3D 4H"), [Pass("Ana")])
    assert play(game, "Ana: pass").turn == "Bia"


@pytest.mark.parametrize("then", ["play 8S", "play 5H", "pass"])
def test_you_may_draw_holding_a_fit_and_then_play_either_card_or_pass(then):
    game = play(table(Ana="8S 3D 4D", top="5S", stock="5H"), "Ana: draw", f"Ana: {then}")
    assert (game.turn, fouls(game)) == ("Bia", [])


def test_each_turn_has_its_own_draw():
    game = table(top="5S")
    for name in ("Ana", "Bia", "Caio", "Duda", "Ana"):
        play(game, f"{name}: draw", f"{name}: pass")
    assert sizes(game) == {"Ana": 5, "Bia": 4, "Caio": 4, "Duda": 4}


def test_the_pile_is_reshuffled_only_when_a_card_is_needed_and_keeps_its_top():
    game = table(Ana="2D 3D", top="5S", stock="4H", rest="pile")
    under = sorted(game.pile)
    play(game, "Ana: draw", "Ana: pass")
    assert (game.stock, sorted(game.pile)) == ((), under)
    play(game, "Bia: draw")
    assert ev.Reshuffled(len(under)) in game.events
    assert sorted([*game.stock, game.hands["Bia"][-1]]) == under
    assert (game.top, game.pile) == (card("5S"), ())


def test_a_reshuffle_leaves_the_called_suit():
    game = play(table(top="JS", suit=Suit.HEARTS, rest="pile"), "Ana: draw", "Ana: pass")
    assert game.suit is Suit.HEARTS


def test_a_reshuffle_leaves_the_debt():
    game = play(table(top="7S", owed=4, rest="pile"), "Caio: influence")
    assert (game.owed, game.turn, game.pile) == (4, "Ana", ())


def test_a_debt_is_paid_across_a_reshuffle():
    game = play(table(Ana="2D", top="7S", owed=4, stock="4H", rest="pile"), "Ana: draw")
    assert (sizes(game)["Ana"], game.hands["Ana"][1]) == (5, card("4H"))


def test_cards_that_cannot_be_supplied_are_forgiven():
    game = play(dry(Ana="2D", top="7S", owed=6, stock="4H", pile="6H"), "Ana: draw")
    assert (game.hands["Ana"], game.owed, game.turn) == (cards("2D 4H 6H"), 0, "Bia")
    assert fouls(play(game, "Caio: denounce Bia")) == [("Caio", "wrong-denunciation", 0)]


def test_after_an_empty_draw_a_card_that_fits_must_be_played():
    game = play(dry(Ana="8S 2D", top="5S"), "Ana: draw")
    assert refused(game, "Ana: pass") is Refusal.MUST_PLAY
    assert game.options() == [Play("Ana", card("8S"))]


def test_after_an_empty_draw_a_player_with_no_fit_may_pass():
    assert play(dry(Ana="3D 2D", top="5S"), "Ana: draw", "Ana: pass").turn == "Bia"


@pytest.mark.parametrize("last", ["2S", "AS", "QS", "JH", "7S", "9S", "KS"])
def test_the_last_card_wins_at_once_with_no_effect_and_no_call(last):
    game = play(table(Ana=last, top="5S"), f"Ana: play {last}")
    assert (game.winner, game.turn, game.suit, game.owed) == ("Ana", None, None, 0)
    assert sizes(game) == {"Ana": 0, "Bia": 3, "Caio": 3, "Duda": 3}
    assert (game.clockwise, game.playable, game.options()) == (True, (), [])


def test_going_out_on_a_debt_leaves_nobody_owing():
    game = play(table(Ana="7H", top="7S", owed=4), "Ana: play 7H")
    assert (game.winner, game.owed, sizes(game)["Bia"]) == ("Ana", 0, 3)


def test_a_last_card_that_does_not_fit_wins_nothing():
    game = play(table(Ana="2D", top="5S"), "Ana: play 2D")
    assert (game.winner, game.result, sizes(game)["Ana"]) == (None, None, 2)
