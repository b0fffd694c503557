"""Taking in the files that a page's export button saved."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from maumau.content.errors import ContentError
from maumau.saving.files import read_exported
from maumau.saving.stored import Stored
from maumau.ui.runtime.actions import Upload
from maumau.ui.runtime.visit import Visit

T = TypeVar("T")


def imported(visit: Visit, stored: Stored[T], files: Iterable[Upload]) -> Iterator[tuple[str, T]]:
    """The name and the value of each file that can be read. The learner is told of the others."""
    for file in files:
        try:
            value = read_exported(stored, file.read(), file.name)
        except ContentError as error:
            cause = error.reason(visit.words)
            visit.tell(visit.words("importing.failed", file=file.label, cause=cause), "bad")
        else:
            yield file.label, value
