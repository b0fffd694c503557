"""The names on the teacher's screen, each of which she can correct or remove."""

from maumau.rooms.classroom.state import Pupil
from maumau.rooms.people import LONGEST_NAME
from maumau.ui.kit import (
    Node,
    button,
    disclosure,
    el,
    field,
    form,
    heading,
    panel,
    row,
    submit,
    text,
)
from maumau.ui.pages.classroom import teaching
from maumau.ui.pages.classroom.attendee import Attendee
from maumau.ui.pages.classroom.parts import dialog


def register(here: Attendee) -> Node:
    words, pupils = here.words, here.classroom.pupils
    names = [
        button(
            el("bdi", pupil.name),
            teaching.open_sheet,
            {"name": f"pupil {pupil.number}"},
            key=pupil.number,
            data_absent=pupil not in here.attending,
        )
        for pupil in pupils
    ]
    removed = [
        button(
            words("class.put-back", name=pupil.name),
            teaching.remove,
            {"pupil": pupil.number, "undone": True},
            key=pupil.number,
        )
        for pupil in here.classroom.register
        if pupil.removed
    ]
    return panel(
        el("h2", words("class.here", n=len(here.attending)), data_say=True),
        el("div.row.register", names),
        text(words("class.tap-a-name" if pupils else "class.no-pupils"), look="muted"),
        removed and disclosure(words("class.removed"), row(removed)),
        [_sheet(here, pupil) for pupil in pupils if here.visit.tool == f"pupil {pupil.number}"],
        key="register",
    )


def _sheet(here: Attendee, pupil: Pupil) -> Node:
    words, which = here.words, {"pupil": pupil.number}
    name = field(words("class.name"), "name", pupil.name, maxlength=LONGEST_NAME)
    return dialog(
        here,
        pupil.name,
        form(teaching.rename, name, submit(words("class.rename")), values=which),
        heading(words("class.remove.title"), level=3),
        text(words("class.remove.about"), look="muted"),
        button(words("class.remove"), teaching.remove, which),
    )
