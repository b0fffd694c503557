"""Changing the stored sheet."""

from collections.abc import Callable

from maumau.content.errors import ContentError
from maumau.saving.stored import Stored
from maumau.score.sheet import SHEET, SHEET_BEFORE, Sheet
from maumau.ui.runtime.visit import Visit

MISTYPED = Stored("score-mistyped", str)
"""A hand that could not be read, kept in its field to be corrected."""


def change(
    visit: Visit, how: Callable[[Sheet], Sheet], *, rounds: int | None = None, typed: str = ""
) -> None:
    """Apply `how`, or say why not.

    `rounds` is how many rounds the screen showed. If the sheet has moved on, the tap is dropped,
    so that two quick taps never score or undo two rounds.
    """
    sheet = visit.read(SHEET)
    if sheet is None or rounds not in (None, len(sheet.rounds)):
        return
    try:
        visit.write(SHEET, how(sheet))
    except ContentError as error:
        complain(visit, error)
        visit.write(MISTYPED, typed or None, tab=True)
    else:
        visit.write(MISTYPED, None, tab=True)


def complain(visit: Visit, error: ContentError) -> None:
    visit.tell(visit.words("score.problem", cause=error.reason(visit.words)), "bad")


def replace_sheet(visit: Visit, sheet: Sheet | None) -> None:
    """Put `sheet` in place, and keep the one that it replaces."""
    if (before := visit.read(SHEET)) not in (None, sheet):
        visit.write(SHEET_BEFORE, before)
    visit.write(SHEET, sheet)
