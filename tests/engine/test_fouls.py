"""Rules 18 to 22, and the moves that cannot happen."""

import pytest

from maumau.engine import Collude, Denounce, Draw, Refusal, Suit
from tests.engine.drawn import card, cards, fouls, play, refused, sizes, table


def test_a_wrong_card_costs_one_and_the_card_and_the_turn_stay():
    game = play(table(Ana="2D 5H", top="5S", stock="3C"), "Ana: play 2D")
    assert fouls(game) == [("Ana", "wrong-card", 1)]
    assert (game.hands["Ana"], game.top, game.turn) == (cards("2D 5H 3C"), card("5S"), "Ana")


def test_a_wrong_card_has_no_effect_and_leaves_a_debt_to_pay():
    game = play(table(Ana="QS JH", top="7S", owed=2), "Ana: play QS", "Ana: play JH")
    assert fouls(game) == [("Ana", "wrong-card", 1)] * 2
    assert (game.owed, game.clockwise, game.awaiting_call) == (2, True, False)


@pytest.mark.parametrize("move", ["play 5H", "play 2D", "play AS", "draw"])
def test_a_move_out_of_turn_is_one_foul_and_has_no_effect(move):
    game = play(table(Caio="5H 2D AS", top="5S", stock="3C"), f"Caio: {move}")
    assert fouls(game) == [("Caio", "out-of-turn", 1)]
    assert game.hands["Caio"] == cards("5H 2D AS 3C")
    assert (game.top, game.turn, game.has_drawn) == (card("5S"), "Ana", False)


def test_drawing_out_of_turn_pays_nobodys_debt():
    game = play(table(top="7S", owed=2), "Bia: draw")
    assert (game.owed, sizes(game)["Bia"]) == (2, 4)


def test_everyone_in_a_deal_draws_one_in_the_order_named():
    game = table(Ana="2C", Bia="2D", Caio="2H", Duda="2S", top="5S", stock="3C 3D 3H")
    play(game, "Caio: collude Duda, Ana")
    assert fouls(game) == [(name, "collusion", 1) for name in ("Caio", "Duda", "Ana")]
    assert list(game.hands.values()) == [cards(h) for h in ("2C 3H", "2D", "2H 3C", "2S 3D")]


def test_being_named_twice_in_a_deal_costs_one_card():
    game = table(top="5S")
    game.apply(Collude("Ana", ("Bia", "Bia", "Ana")))
    assert fouls(game) == [("Ana", "collusion", 1), ("Bia", "collusion", 1)]


def test_asking_for_a_suit_costs_the_asker_one_and_the_call_is_still_free():
    game = play(
        table(Ana="JH 2D 3D", top="5S"), "Ana: play JH", "Bia: influence", "Ana: call clubs"
    )
    assert (fouls(game), game.suit) == ([("Bia", "influence", 1)], Suit.CLUBS)


def test_a_penalty_card_is_not_the_turns_draw():
    game = play(table(Ana="2D 3D", top="5S"), "Ana: play 2D")
    assert refused(game, "Ana: pass") is Refusal.PASS_BEFORE_DRAW
    assert play(game, "Ana: draw", "Ana: pass").turn == "Bia"


def test_a_penalty_card_may_be_discarded():
    game = play(table(Ana="2D 3D", top="5S", stock="8S"), "Ana: play 2D", "Ana: play 8S")
    assert (game.top, game.turn) == (card("8S"), "Bia")


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "Ana: play 4S", Refusal.CARD_NOT_HELD),
        ([], "Bia: play 5H", Refusal.CARD_NOT_HELD),
        ([], "Ana: pass", Refusal.PASS_BEFORE_DRAW),
        (["Ana: draw"], "Bia: pass", Refusal.PASS_OUT_OF_TURN),
        (["Ana: draw"], "Ana: draw", Refusal.SECOND_DRAW),
        (["Ana: draw", "Ana: play 2D"], "Ana: draw", Refusal.SECOND_DRAW),
        (["Ana: play JH"], "Ana: play 5H", Refusal.CALL_AWAITED),
        (["Ana: play JH"], "Bia: play 8H", Refusal.CALL_AWAITED),
        (["Ana: play JH"], "Bia: draw", Refusal.CALL_AWAITED),
        (["Ana: draw", "Ana: play JH"], "Ana: pass", Refusal.CALL_AWAITED),
        (["Ana: play JH"], "Bia: call clubs", Refusal.CALL_NOT_AWAITED),
        (["Ana: play JH", "Ana: call clubs"], "Ana: call hearts", Refusal.CALL_NOT_AWAITED),
        ([], "Ana: call clubs", Refusal.CALL_NOT_AWAITED),
        ([], Denounce("Ana", "Ana"), Refusal.DENOUNCES_SELF),
        ([], Denounce("Ana", "Zé"), Refusal.UNKNOWN_PLAYER),
        ([], Draw("Zé"), Refusal.UNKNOWN_PLAYER),
        ([], Collude("Ana", ("Bia", "Zé")), Refusal.UNKNOWN_PLAYER),
        ([], Collude("Ana", ()), Refusal.COLLUDES_ALONE),
    ],
)
def test_what_cannot_happen_is_refused(before, move, reason):
    game = play(table(Ana="5H JH 2D", Bia="8H", top="5S"), *before)
    assert refused(game, move) is reason


def test_a_debt_cannot_be_passed_on_by_passing():
    assert refused(table(top="7S", owed=2), "Ana: pass") is Refusal.PASS_BEFORE_DRAW


@pytest.mark.parametrize(
    "move",
    ["play 8H", "draw", "pass", "call clubs", "shout", "denounce Ana", "influence", "collude Caio"],
)
def test_nothing_happens_after_the_rounds_end(move):
    game = play(table(Ana="5H", Bia="8H", top="5S"), "Ana: play 5H")
    assert refused(game, f"Bia: {move}") is Refusal.ROUND_OVER
