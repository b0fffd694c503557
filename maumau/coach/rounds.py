"""The rounds that the review can show: the last one of Practice, and those of a file."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from maumau.content.documents import Source, document
from maumau.content.errors import ContentError
from maumau.content.records import read_record, read_records
from maumau.content.writing import write_record
from maumau.engine import Round
from maumau.saving.stored import Stored

MOST_DOCUMENTS = 100
MOST_TEXT = 1_000_000
"""Characters of records that one tab keeps."""
_LONG_RECORD = 30_000
"""Characters, or well over a thousand moves. Few such rounds stay in the server's memory."""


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
class OpenedFile:
    """The usable documents of a file. It is `cut` if the file went on past the limits."""

    documents: tuple[Document, ...] = ()
    cut: bool = False

    def __post_init__(self) -> None:
        for each in self.documents:
            played(each.record)


def played(record: str) -> Round:
    """The round that a stored record tells. Raise `ContentError` if it is damaged."""
    return (_play_long if len(record) > _LONG_RECORD else _play_short)(record).copy()


def _play(record: str) -> Round:
    return read_record(document(record)).play()


_play_short, _play_long = lru_cache(maxsize=256)(_play), lru_cache(maxsize=8)(_play)


def open_records(source: Source, file: str = "") -> tuple[OpenedFile, list[ContentError]]:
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
            return OpenedFile(tuple(documents), cut=True), errors
        documents.append(Document(number, record.title, text))
    return OpenedFile(tuple(documents), cut=next(found, None) is not None), errors


LAST_ROUND = Stored("last-round", LastRound)
OPENED = Stored("opened-records", OpenedFile)
