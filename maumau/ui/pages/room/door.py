"""With no code yet: open a table, or type the code of a friend's."""

from maumau.ui.kit import Node, el, heading, icon, link, page, panel, text
from maumau.ui.pages.room import actions, parts
from maumau.ui.rooms.access import check_store
from maumau.ui.rooms.invitation import code_form
from maumau.ui.rooms.last_table import last_table
from maumau.ui.runtime.visit import Visit, href


def draw(visit: Visit) -> Node:
    check_store(visit)
    words = visit.words
    return page(
        el(
            "div.billing",
            el("x-sertao"),
            heading(words("shell.room")),
            text(words("room.lead")),
            _last_table(visit),
        ),
        panel(parts.name_form(visit, actions.open_table, words("room.open")), key="open"),
        panel(heading(words("room.invited"), level=2), code_form(visit), key="enter"),
        text(words("room.kept"), look="muted"),
        key="room-door",
        look="practice.rooms",
    )


def _last_table(visit: Visit) -> Node | None:
    if (last := last_table(visit)) is None:
        return None
    label = (icon("back"), visit.words("room.last-table", code=last[0]))
    return link(label, href("room", code=last[0]), look="plain")
