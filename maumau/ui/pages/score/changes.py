"""Changing the stored evening."""

from collections.abc import Callable

from maumau.content.errors import ContentError
from maumau.score.evening import EVENING, EVENING_BEFORE, Evening
from maumau.score.sheet import Sheet
from maumau.ui.runtime.visit import Visit

Spot = tuple[int, int, int]
"""The match on the screen, how many rounds it has, and which of them is being entered."""


def spot_of(evening: Evening) -> Spot:
    return evening.shown, len(evening.sheet.rounds), evening.sheet.index


def change_evening(visit: Visit, how: Callable[[Evening], Evening]) -> bool:
    """Apply `how` and say whether that worked. If it did not, the person is told why."""
    try:
        visit.write(EVENING, (evening := visit.read(EVENING)) and how(evening))
    except ContentError as error:
        complain(visit, error)
        return False
    return evening is not None


def change_sheet(visit: Visit, at: Spot, how: Callable[[Sheet], Sheet]) -> bool:
    """A tap made `at` a spot that the sheet has left is dropped: it never reaches another round."""
    if (evening := visit.read(EVENING)) is None or spot_of(evening) != at:
        return False
    return change_evening(visit, lambda evening: evening.with_sheet(how(evening.sheet)))


def complain(visit: Visit, error: ContentError) -> None:
    visit.tell(visit.words("score.problem", cause=error.reason(visit.words)), "bad")


def replace_evening(visit: Visit, evening: Evening | None) -> None:
    """Put `evening` in place, and keep what it replaces. An empty one displaces no other."""
    if (before := visit.read(EVENING)) not in (None, evening):
        if before and (
            any(sheet.rounds for sheet in before.matches) or not visit.read(EVENING_BEFORE)
        ):
            visit.write(EVENING_BEFORE, before)
        visit.undoable("score.put-away")
    visit.write(EVENING, evening)
