"""Which round the link points to, and from whose seat."""

from dataclasses import dataclass
from functools import lru_cache

from maumau.coach import marking
from maumau.coach.marking import Mark
from maumau.coach.rounds import LAST_ROUND, OPENED, Document, OpenedFile, played
from maumau.engine import Round
from maumau.play.guest import without_pronouns
from maumau.ui.runtime.parameters import number_in
from maumau.ui.runtime.visit import Visit, href


@dataclass(frozen=True, slots=True)
class Subject:
    record: str
    round: Round
    learner: str
    marks: tuple[Mark, ...]
    document: Document | None
    """Where it is in the opened file; None for the last round of Practice."""
    seat: str | None
    """The learner's name in the record, if the link gives it."""

    def link(self, **params: object) -> str:
        place = self.document.number if self.document else None
        return href("review", **{"round": place, "seat": self.seat} | params)


def subject(visit: Visit) -> Subject | None:
    document = None
    if "round" in visit.params:
        documents = (visit.read(OPENED, tab=True) or OpenedFile()).documents
        document = {each.number: each for each in documents}.get(number_in(visit, "round") or 0)
        if document is None:
            return None
        record, usual = document.record, None
    elif last := visit.read(LAST_ROUND):
        record, usual = last.record, last.learner
    else:
        return None
    names = played(record).players
    seat = visit.params.get("seat")
    round_, learner, marks = _seen_from(record, seat if seat in names else usual or names[0])
    return Subject(record, round_, learner, marks, document, seat if seat in names else None)


@lru_cache(maxsize=16)
def _seen_from(record: str, seat: str) -> tuple[Round, str, tuple[Mark, ...]]:
    round_, learner = without_pronouns(played(record), seat)
    return round_, learner, tuple(marking.marks(round_, learner))
