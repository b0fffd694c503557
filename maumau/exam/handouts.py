"""The exam links that a teacher has made in this browser."""

from dataclasses import dataclass

from maumau.exam.paper import Short
from maumau.quiz.schedule import Seconds
from maumau.saving.stored import Stored

_KEPT = 200


@dataclass(frozen=True, slots=True, order=True)
class Handout:
    made: Seconds
    seed: int
    group: Short


Handouts = tuple[Handout, ...]


def together(ours: Handouts, theirs: Handouts) -> Handouts:
    """Newest first."""
    return tuple(sorted({*ours, *theirs}, reverse=True)[:_KEPT])


HANDOUTS: Stored[Handouts] = Stored("exam-links", Handouts, merge=together)
