"""What a tab remembers of the table that it is at."""

from dataclasses import dataclass, replace
from typing import Literal

from maumau.house.rules import House
from maumau.rooms.codes import read_code
from maumau.saving.stored import Stored
from maumau.ui.runtime.visit import Visit


@dataclass(frozen=True, slots=True)
class TabMemory:
    code: str
    scored: int = 0
    """The deal whose score is on show."""
    errand: Literal["review", "rules"] | None = None
    """The route that the person went to from the table."""
    house_before: House | None = None
    """This browser's house rules when the host went to change them."""


TAB_MEMORY = Stored("room-tab", TabMemory, private=True)


def tab_memory(visit: Visit) -> TabMemory:
    """At the table of the link."""
    memory, code = visit.read(TAB_MEMORY, tab=True), read_code(visit.params.get("code", ""))
    return memory if memory and memory.code == code else TabMemory(code)


def table_left_behind(visit: Visit) -> str | None:
    """The code of the table from which the person came to this page."""
    memory = visit.read(TAB_MEMORY, tab=True)
    return memory.code if memory and memory.errand == visit.route else None


def forget_errand(visit: Visit) -> None:
    """Whoever goes on to a third page is no longer expected back."""
    memory = visit.read(TAB_MEMORY, tab=True)
    if memory and memory.errand and visit.route not in (memory.errand, "room"):
        visit.write(TAB_MEMORY, replace(memory, errand=None), tab=True)
