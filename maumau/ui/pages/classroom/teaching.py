"""What a teacher can ask of her class. The class decides whether this browser is hers."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from maumau.course.draft import DRAFT
from maumau.rooms.classroom import decisions
from maumau.rooms.classroom import deeds as do
from maumau.rooms.classroom.decisions import Cue
from maumau.rooms.classroom.material import TOPICS, path_in, scenario_in
from maumau.rooms.classroom.plan import PLAN
from maumau.rooms.classroom.state import Activity
from maumau.rooms.errors import RoomError
from maumau.rooms.people import read_name
from maumau.rooms.table import TABLE, Setup, opening
from maumau.ui.pages.classroom.attendee import Attendee, ask, attendee_of
from maumau.ui.rooms.access import caller, keeper, telling
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.house import table_house

OWN_SCENARIO = "workshop"
Typed = Annotated[str, Meta(max_length=1000)]


def _begin(visit: Visit, turn: int, assignment: do.Assignment, step: int | None = None) -> None:
    house = table_house(visit)
    with telling(visit):
        here = attendee_of(visit)
        if not decisions.begin(here.classroom, here.who, turn, do.Began(assignment)):
            return
        trial = Activity(assignment, house)
        match assignment:
            case do.Quizzing():
                assignment = structs.replace(assignment, seed=visit.new_seed())
            case do.Playing():
                assignment = _open_tables(here)
            case do.Showing() | do.Learning() if not (scenario_in(trial) or path_in(trial)):
                raise RoomError("class.missing")
        if ask(visit, decisions.begin, turn, do.Began(assignment, house, step)):
            _to_the_class(visit, here.link())


def _to_the_class(visit: Visit, link: str) -> None:
    visit.tool = None
    if visit.link != link:
        visit.go(link)


def _open_tables(here: Attendee) -> do.Playing:
    if not here.attending:
        raise RoomError("class.nobody-here")
    visit, tables = here.visit, dict[int, str]()
    for pupils in decisions.seating(here.attending, visit.new_seed()):
        people = {pupil.who: pupil.name for pupil in pupils}
        deeds = opening(people, Setup(house=table_house(visit)), dealt=True)
        code = keeper().open(TABLE, deeds, caller(visit)).code
        tables |= {pupil.number: code for pupil in pupils}
    return do.Playing(tables)


@action("class.plan")
def follow_plan(visit: Visit, turn: int, step: Annotated[int, Meta(ge=0, lt=len(PLAN))]) -> None:
    _begin(visit, turn, PLAN[step].assignment, step)


@action("class.show")
def show(visit: Visit, turn: int, scenario: Typed) -> None:
    source = visit.read(DRAFT) or "" if scenario == OWN_SCENARIO else ""
    _begin(visit, turn, do.Showing(scenario, source))


@action("class.learn")
def learn(visit: Visit, turn: int, lesson: Typed = "") -> None:
    _begin(visit, turn, do.Learning(lesson or None))


@action("class.quiz")
def quiz(
    visit: Visit,
    turn: int,
    length: Annotated[int, Meta(ge=1, le=50)],
    seconds: Annotated[int, Meta(ge=0, le=600)] = 0,
    topics: tuple[str, ...] = (),
) -> None:
    chosen = tuple(topic for topic in TOPICS if topic in topics) or TOPICS
    _begin(visit, turn, do.Quizzing(0, chosen, length, seconds))


@action("class.start")
def start(visit: Visit, turn: int, what: Literal["exam", "play"]) -> None:
    _begin(visit, turn, do.Examining(visit.new_seed()) if what == "exam" else do.Playing())


@action("class.resume")
def resume(visit: Visit, activity: int) -> None:
    if ask(visit, decisions.resume, activity):
        _to_the_class(visit, href("class", code=visit.params["code"]))


@action("class.reveal")
def reveal(visit: Visit, cue: Cue) -> None:
    visit.tool = None
    ask(visit, decisions.reveal, cue)


@action("class.advance")
def advance(visit: Visit, cue: Cue) -> None:
    ask(visit, decisions.advance, cue)


@action("class.play-out")
def play_out(visit: Visit, cue: Cue, step: Typed | None = None) -> None:
    ask(visit, decisions.play_out, cue, step)


@action("class.open-sheet")
def open_sheet(visit: Visit, name: Typed | None) -> None:
    visit.tool = name


@action("class.rename")
def rename(visit: Visit, pupil: int, name: Typed) -> None:
    visit.tool = None
    with telling(visit):
        ask(visit, decisions.rename, pupil, read_name(name))


@action("class.remove")
def remove(visit: Visit, pupil: int, undone: bool = False) -> None:
    visit.tool = None
    ask(visit, decisions.remove, pupil, undone)


@action("class.delete")
def delete(visit: Visit) -> None:
    visit.tool = None
    with telling(visit):
        here = attendee_of(visit)
        decisions.only_the_teacher(here.classroom, here.who)
        keeper().delete(here.room.code)
        visit.go(href("class"), replace=True)
        visit.tell(visit.words("class.deleted"), "good")
