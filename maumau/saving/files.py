"""A stored value read back from a file, however the file was saved since."""

from typing import TypeVar

from maumau.content.decoding import decode
from maumau.content.errors import ContentError, printable
from maumau.saving.stored import Stored, UnreadableError

T = TypeVar("T")


def read_exported(stored: Stored[T], data: bytes, file: str) -> T:
    """Raise a `ContentError` that names the file."""
    try:
        return stored.load(decode(data, printable(file[:80])))
    except UnreadableError as error:
        raise ContentError(
            "importing.unreadable", file=printable(file[:80]), why=error.explain
        ) from error
