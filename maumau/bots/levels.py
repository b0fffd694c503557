"""The levels of skill, and the one way to ask any of them for a move."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum

from maumau.bots import expert, heuristics
from maumau.engine import Call, Luck, Move, Play, View

Choice = Play | Call


class Level(StrEnum):
    RANDOM = "random"
    BEGINNER = "beginner"
    REGULAR = "regular"
    EXPERT = "expert"


_JUDGES: Mapping[Level, Callable[[View, Sequence[Choice]], list[float]]] = {
    Level.BEGINNER: heuristics.beginner,
    Level.REGULAR: heuristics.regular,
    Level.EXPERT: expert.scores,
}


def choices(options: Sequence[Move]) -> list[Choice]:
    """The discards or calls among `options`. A bot draws or passes only when there are none."""
    return [move for move in options if isinstance(move, (Play, Call))]


def choose(level: Level | str, view: View, luck: Luck) -> Move:
    """The move of a bot whose turn it is, never a foul. `luck` breaks ties."""
    level = Level(level)
    if not view.options:
        raise ValueError(f"it is not {view.me}'s turn")
    return choose_among(level, view.options, lambda: view, luck)


def choose_among(
    level: Level, options: Sequence[Move], look: Callable[[], View], luck: Luck
) -> Move:
    """As `choose`, but it calls `look` only when there is something to weigh, which is seldom."""
    moves = choices(options)
    if len(moves) < 2:
        return (moves or options)[0]
    if level is not Level.RANDOM:
        scores = _JUDGES[level](look(), moves)
        best = max(scores)
        moves = [move for move, score in zip(moves, scores, strict=True) if score == best]
    return luck.pick(moves)
