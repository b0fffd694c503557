from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.engine import Collude, Denounce, Draw, Foul, Influence, Pass, Play, RefusedError, Shout
from maumau.practice.open_match import OPEN_MATCH
from tests.practice.playing import (
    ME,
    act,
    at_table,
    caught_next,
    dealt,
    escapes,
    every,
    first,
    made,
    my_turn,
    next_move,
    owes_shout,
    silent_bot,
    tick,
    ticked,
)


def answer(game, at, accept):
    return game.at(game.live.answer(at, accept=accept))


def fouls(game, since):
    return [(p.who, p.foul) for p in game.round.penalties[len(since.round.penalties) :]]


def test_a_denunciation_that_was_good_on_the_screen_is_good_however_late_it_arrives():
    for seen in every(silent_bot):
        silent, at = seen.round.denounceable, len(seen.moves)
        judged = act(ticked(ticked(ticked(seen))), Denounce(ME, silent), at)
        assert fouls(judged, seen) == [(silent, Foul.MISSED_SHOUT)]
        assert judged.round.moves[at:] == [Denounce(ME, silent)]


def test_a_denunciation_after_the_deadline_was_seen_is_late():
    before = first(escapes)
    judged = made(ticked(before), Denounce(ME, before.round.denounceable))
    assert fouls(judged, before) == [(ME, Foul.LATE_DENUNCIATION)]


def test_a_shout_counts_against_a_denunciation_only_once_it_was_seen():
    game = first(lambda game: game.moves and game.round.moves[-1] == Shout(game.bots[0]))
    denunciation = Denounce(ME, game.bots[0])
    unseen = act(game, denunciation, len(game.moves) - 1)
    assert fouls(unseen, game) == [(game.bots[0], Foul.MISSED_SHOUT)]
    assert fouls(made(game, denunciation), game) == [(ME, Foul.WRONG_DENUNCIATION)]


def test_a_shout_in_time_on_the_screen_beats_a_denunciation_that_was_not_on_it():
    seen = first(caught_next)
    assert fouls(ticked(seen), seen) == [(ME, Foul.MISSED_SHOUT)]
    judged = act(ticked(seen), Shout(ME), len(seen.moves))
    assert fouls(judged, seen) == []
    assert judged.round.denounceable is None


def test_a_discard_and_a_shout_sent_together_both_stand():
    game = first(owes_shout)
    at = len(game.moves) - 1
    assert act(game, Shout(ME), at).round.moves[at:] == [game.round.moves[at], Shout(ME)]


def test_a_double_tap_counts_once_whether_or_not_the_first_was_shown():
    debt = first(lambda game: my_turn(game) and game.round.owed)
    silence = first(silent_bot)
    for game, move in [(debt, Draw(ME)), (silence, Denounce(ME, silence.round.denounceable))]:
        once = made(game, move)
        assert once != game
        assert act(once, move, len(game.moves)) == made(once, move) == once


def test_a_wrong_card_tried_again_on_purpose_is_charged_again():
    game = first(my_turn)
    wrong = Play(ME, next(c for c in game.round.hands[ME] if c not in game.round.playable))
    once = made(game, wrong)
    assert act(once, wrong, len(game.moves)) == once
    assert fouls(made(once, wrong), game) == [(ME, Foul.WRONG_CARD)] * 2


def test_a_move_that_cannot_be_made_takes_nothing_back():
    game = first(lambda game: len(game.moves) == 2 and game.round.moves[0].who != ME)
    with pytest.raises(RefusedError):
        act(game, Pass(ME), 0)
    assert act(game, Draw(game.bots[0]), 0) == game
    assert act(game, Influence(ME), 3) == act(game, Influence(ME), -1) == game


def test_taking_a_deal_costs_both_a_card_once_and_turning_it_down_nothing():
    game = first(lambda game: game.offer and not game.round.winner)
    at = len(game.moves)
    taken = answer(game, at, accept=True)
    assert fouls(taken, game) == [(ME, Foul.COLLUSION), (game.offer.who, Foul.COLLUSION)]
    assert answer(taken, at, accept=True) == taken
    assert answer(game, at, accept=False) == replace(game, offer=None)


def test_an_offer_lapses_when_the_learner_takes_a_turn():
    game = first(lambda game: game.offer and my_turn(game))
    assert made(game, next_move(game)).offer is None


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 99), st.lists(st.tuples(st.integers(0, 24), st.integers(-1, 4)), min_size=30))
def test_no_order_of_taps_and_ticks_undoes_a_move_of_the_learner(seed, taps):
    game = dealt(seed)
    for pick, lag in taps:
        moves = [
            next_move(game) or Draw(ME),
            Shout(ME),
            Pass(ME),
            Denounce(ME, game.bots[0]),
            Collude(ME, game.bots[:1]),
            *(Play(ME, card) for card in game.round.hands[ME][:3]),
        ]
        at = len(game.moves) - lag
        try:
            then = act(game, moves[pick], at) if pick < len(moves) else tick(game, len(game.moves))
        except RefusedError:
            continue
        mine = [n for n, move in enumerate(game.round.moves, 1) if move.who == ME]
        kept = max(mine, default=0)
        assert then.moves[:kept] == game.moves[:kept]
        game = then
    assert OPEN_MATCH.load(OPEN_MATCH.dump(at_table(game))).game == game
