"""A pupil's way in, and their screen while there is nothing to tap."""

from maumau.rooms.classroom import decisions
from maumau.rooms.people import read_name
from maumau.ui.kit import Child, Node, button, el, field, form, heading, page, panel, submit, text
from maumau.ui.pages.classroom.attendee import Attendee, request
from maumau.ui.pages.classroom.exam_report import last_report
from maumau.ui.rooms.access import identity, remember_name, telling
from maumau.ui.runtime.actions import Typed, action
from maumau.ui.runtime.visit import Visit
from maumau.ui.saved.classes import FOLLOWING
from maumau.ui.table import Mood, portrait


@action("class.join")
def join(visit: Visit, name: Typed) -> None:
    with telling(visit):
        if request(visit, decisions.join, name := read_name(name)):
            remember_name(visit, name)
            visit.write(FOLLOWING, None, tab=True)


@action("class.swap")
def swap(visit: Visit, pupil: int | None) -> None:
    if request(visit, decisions.swap, pupil):
        visit.write(FOLLOWING, None, tab=True)


def joining(here: Attendee) -> Node:
    words, classroom = here.words, here.classroom
    own = [
        button(words("class.go-on-as", name=pupil.name), swap, {"pupil": pupil.number})
        for pupil in classroom.pupils
        if pupil.who == here.who
    ]
    was_removed = classroom.holders.get(here.who) is not None
    known = "" if own or was_removed else identity(here.visit).name
    name = field(words("room.your-name"), "name", known, autocomplete="nickname")
    return page(
        el("x-sertao"),
        heading(classroom.title or words("class.come-in")),
        was_removed and text(words("class.you-were-removed")),
        panel(form(join, name, submit(words("class.join")))),
        own,
        here.live(),
        key="class-join",
        look="class.own-seat",
    )


def waiting(
    here: Attendee, phrase: str, *more: Child, mood: Mood | None = None, **values: object
) -> Node:
    assert here.pupil
    words, name = here.words, here.pupil.name
    return page(
        portrait(name, mood),
        heading(el("bdi", name)),
        el("p.lead", words(phrase, **values), data_say=True),
        more,
        last_report(here),
        button(words("exam.somebody-else"), swap, {"pupil": None}, look="quiet"),
        here.live(),
        key=f"class-waiting-{here.classroom.switches}",
        look="quiz.class.own-seat",
    )
