"""The learner's side of the match: each move is judged at the position that they saw."""

from maumau.engine import Call, Collude, Denounce, Draw, Move, Pass, Play, Shout
from maumau.practice.game import Game


def act(game: Game, move: Move, at: int) -> Game:
    """After `move`, made when the screen showed the round's first `at` moves.

    What the bots did since is taken back; what the learner did since stands. The second half of
    a double tap changes nothing. Raise `RefusedError` if the move cannot happen there.
    """
    made = game.round.moves
    if not game.live or move.who != game.learner or not 0 <= at <= len(made):
        return game
    if _repeats(move, made, at):
        return game
    at = max([at, *(n + 1 for n in range(at, len(made)) if made[n].who == game.learner)])
    if game.offer and isinstance(move, Play | Draw | Pass | Collude):
        game = game.with_offer(None)
    return game.after([move], at=at)


def answer(game: Game, at: int, *, accept: bool) -> Game:
    """After the learner takes or turns down the deal on offer."""
    if game.offer and accept:
        return act(game, Collude(game.learner, (game.offer.who,)), at)
    return game.with_offer(None)


def _repeats(move: Move, made: list[Move], at: int) -> bool:
    """Whether `move` was sent before its twin was shown, or hard on the heels of a one-tap twin."""
    one_tap = isinstance(move, Draw | Pass | Call | Shout | Denounce)
    return move in made[at:] or (one_tap and made[-1:] == [move])
