"""A round that goes back a few moves without being replayed from its deal."""

from typing import cast

from maumau.engine import Move, Round
from maumau.engine.events import Event

_EVERY = 4
_KEPT = 8


class BookmarkedRound(Round):
    """Races, animations and verdicts all look at recent positions, so it keeps some of them."""

    _marks: tuple["BookmarkedRound", ...] = ()

    def apply(self, move: Move) -> list[Event]:
        if len(self.moves) % _EVERY == 0:
            mark = cast("BookmarkedRound", self.copy())
            mark._marks = ()
            self._marks = (*self._marks, mark)[-_KEPT:]
        return super().apply(move)

    def rewound(self, moves: int) -> Round:
        if moves >= len(self.moves):
            return self.copy()
        if marks := [mark for mark in self._marks if len(mark.moves) <= moves]:
            earlier = cast("BookmarkedRound", marks.pop().copy())
            earlier._marks = tuple(marks)
        else:
            earlier = BookmarkedRound(self.start, self.rules, self.seed)
        for move in self.moves[len(earlier.moves) : moves]:
            earlier.apply(move)
        return earlier
