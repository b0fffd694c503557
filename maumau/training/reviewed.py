"""The rounds that the review can show: the last one of Practice, and those of a file."""

from dataclasses import dataclass
from itertools import islice

from maumau.content.documents import Source
from maumau.content.errors import ContentError
from maumau.content.records import read_records
from maumau.content.writing import write_record
from maumau.training.moments import played
from maumau.training.stored import Stored

MOST_DOCUMENTS = 100
MOST_TEXT = 1_000_000
"""Characters of records that one tab keeps."""


@dataclass(frozen=True, slots=True)
class LastRound:
    record: str
    learner: str

    def __post_init__(self) -> None:
        if self.learner not in played(self.record).players:
            raise ValueError("the learner has no seat in the round")


@dataclass(frozen=True, slots=True)
class Document:
    """A record, and its `number` in the file, from 1."""

    number: int
    title: str
    record: str


@dataclass(frozen=True, slots=True)
class Opened:
    """The usable documents of a file. It is `cut` if the file went on past the limits."""

    documents: tuple[Document, ...] = ()
    cut: bool = False

    def __post_init__(self) -> None:
        for document in self.documents:
            played(document.record)


def open_records(source: Source, file: str = "") -> tuple[Opened, list[ContentError]]:
    """What can be reviewed in a file, and what is wrong with the rest."""
    found, documents, errors = read_records(source, file), list[Document](), list[ContentError]()
    room = MOST_TEXT
    for number, record in enumerate(islice(found, MOST_DOCUMENTS), 1):
        try:
            if isinstance(record, ContentError):
                raise record
            record.play()
        except ContentError as error:
            errors.append(error)
            continue
        text = write_record(record)
        if (room := room - len(text)) < 0:
            return Opened(tuple(documents), cut=True), errors
        documents.append(Document(number, record.title, text))
    return Opened(tuple(documents), cut=next(found, None) is not None), errors


LAST_ROUND = Stored("last-round", LastRound)
OPENED = Stored("opened-records", Opened)
