from dataclasses import replace

from maumau.engine import Denounce, Draw, Foul, Influence, Play, Shout
from maumau.house.rules import House
from maumau.play.guide import last_offence, risks
from tests.practice.playing import (
    ME,
    dealt,
    first,
    made,
    my_turn,
    next_move,
    silent_bot,
    ticked,
)


def warned(game):
    return {risk.move: risk.penalty.foul for risk in risks(game.round, ME)}


def test_on_my_turn_every_card_that_does_not_fit_and_every_denunciation_is_a_risk():
    game = first(lambda game: my_turn(game) and game.round.playable)
    wrong = set(game.round.hands[ME]) - set(game.round.playable)
    assert warned(game) == {
        **{Play(ME, card): Foul.WRONG_CARD for card in wrong},
        **{Denounce(ME, bot): Foul.WRONG_DENUNCIATION for bot in game.bots},
    }


def test_out_of_turn_every_card_and_the_stock_are_risks_but_a_good_denunciation_is_not():
    game = first(lambda game: silent_bot(game) and game.round.turn != ME and game.round.suit)
    moves = [Draw(ME), *(Play(ME, card) for card in game.round.hands[ME])]
    assert {warned(game)[move] for move in moves} == {Foul.OUT_OF_TURN}
    assert Denounce(ME, game.round.denounceable) not in warned(game)


def test_a_shout_is_a_risk_only_where_the_rules_punish_a_false_one():
    assert warned(dealt(0, House("traditional")))[Shout(ME)] is Foul.FALSE_SHOUT
    assert Shout(ME) not in warned(dealt(0))


def test_trying_moves_leaves_the_round_as_it_was():
    game = first(my_turn)
    risks(game.round, ME)
    assert game.round.events == replace(game).round.events


def test_a_foul_stays_explained_until_the_learners_next_clean_move():
    game = made(dealt(0), Influence(ME))
    while not my_turn(game):
        game = ticked(game)
    offence = last_offence(game.round, ME)
    assert (offence.move, offence.penalty.foul) == (Influence(ME), Foul.INFLUENCE)
    assert list(offence.before.hand) == dealt(0).round.hands[ME]
    assert last_offence(made(game, next_move(game)).round, ME) is None


def test_a_catch_is_explained_too():
    game = first(silent_bot)
    silent = game.round.denounceable
    offence = last_offence(made(game, Denounce(ME, silent)).round, ME)
    assert (offence.penalty.who, offence.before.denounceable) == (silent, silent)
