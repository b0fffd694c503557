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
    Level.RANDOM: lambda _, moves: [0.0] * len(moves),
    Level.BEGINNER: heuristics.beginner,
    Level.REGULAR: heuristics.regular,
    Level.EXPERT: expert.scores,
}


def choices(options: Sequence[Move]) -> list[Choice]:
    """The discards or calls among `options`. A bot draws or passes only when there are none."""
    return [move for move in options if isinstance(move, Choice)]


def choose(level: Level | str, view: View, luck: Luck) -> Move:
    """The move of a bot whose turn it is, never a foul. `luck` breaks ties."""
    judge = _JUDGES[Level(level)]
    if not view.options:
        raise ValueError(f"it is not {view.me}'s turn")
    moves = choices(view.options)
    if len(moves) < 2:
        return (moves or view.options)[0]
    scores = judge(view, moves)
    best = max(scores)
    return luck.pick([move for move, score in zip(moves, scores, strict=True) if score == best])
