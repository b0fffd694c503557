"""What a tab remembers of the table that it is at, and the way back from an errand."""

from dataclasses import dataclass
from typing import Literal

from maumau.house.rules import House
from maumau.rooms.codes import read_code
from maumau.saving.stored import Stored
from maumau.ui.kit import Node, el, icon, link
from maumau.ui.runtime.visit import Visit, href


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


def way_back(visit: Visit) -> Node | None:
    memory = visit.read(TAB_MEMORY, tab=True)
    if memory is None or memory.errand != visit.route:
        return None
    label = (icon("back"), visit.words("rooms.way-back"))
    return el("div.way-back.no-print", link(label, href("room", code=memory.code)), key="way-back")
