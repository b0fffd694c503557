"""The top of the home page: one door for a newcomer, and the best next thing for anybody else."""

from collections.abc import Iterator
from typing import NamedTuple

from maumau.course.slips import place_on
from maumau.course.story import CAST
from maumau.practice.open_match import OPEN_MATCH
from maumau.text import rulebook
from maumau.ui.kit import Child, Node, el, heading, icon, link, row, text
from maumau.ui.pages.learn.progress import progress_of, story_of, syllabus_of
from maumau.ui.runtime.routes import ROUTES
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.house import table_rules
from maumau.ui.saved.mistakes import schedule_of
from maumau.ui.scenario import links
from maumau.ui.scenario.exercise import slips_of
from maumau.ui.table import portrait

_OTHERS_OFFERED = 2


class Offer(NamedTuple):
    name: str
    why: str
    label: str
    link: str


def welcome(visit: Visit) -> Node:
    words = visit.words
    if _is_new(visit):
        door = links.to_scenario(story_of(visit).path[0], quick=True)
        body: Child = [
            heading(words("learn.title")),
            text(words("learn.lead"), look="lead"),
            _door(words("learn.quick-start"), door, "newcomer"),
        ]
    else:
        best, *others = _offers(visit)
        body = [
            heading(words("learn.welcome-back")),
            el("div.greeting", portrait(CAST[-1]), text(best.why)),
            _door(best.label, best.link, best.name),
            row(
                [link(each.label, each.link, look="quiet") for each in others[:_OTHERS_OFFERED]],
                look="others",
            ),
        ]
    return el("div.welcome", el("x-sertao", aria_hidden="true"), el("div.stack", body))


def company(visit: Visit) -> Node:
    """The quiet ways to other people."""
    words = visit.words
    return row(
        link(words("learn.friends"), href("room")),
        link(words("learn.teachers"), href("class" if "class" in ROUTES else "workshop")),
        look="company",
    )


def _door(label: str, to: str, name: str) -> Node:
    door = link([el("span", label), icon("next")], to, look="primary", data_next=name)
    return row(door, look="fill.ways")


def _is_new(visit: Visit) -> bool:
    progress, match = progress_of(visit), visit.read(OPEN_MATCH)
    return not (progress.latest(progress.earned) or match or schedule_of(visit).recalls)


def _offers(visit: Visit) -> Iterator[Offer]:
    """What was left half done comes first, then what is due, then what is new."""
    words, told, progress = visit.words, story_of(visit), progress_of(visit)

    def offer(name: str, to: str, **values: object) -> Offer:
        why, label = words(f"learn.why.{name}", **values), words(f"learn.do.{name}", **values)
        return Offer(name, why, label, to)

    if (match := visit.read(OPEN_MATCH)) and match.game.match.winner is None:
        yield offer("match", href("practice"), n=match.game.number)
    slips, path = slips_of(visit), None
    place = place_on(told.path, progress, slips)
    if place.scenario and not told.is_finished(progress):
        to, left = links.to_scenario(place.scenario, quick=True), place.total - place.solved
        title = words(f"story.{told.stops[place.scenario].chapter}.title")
        path = offer("path" if place.solved else "first-card", to, title=title, n=left)
    # Lessons share stars with the path, so only the others tell where a learner is in the course.
    taught = syllabus_of(visit)
    studied = [id_ for id_ in taught.scenarios if id_ not in told.stops or not progress.stars(id_)]
    last = progress.latest([*taught.scenarios, *told.path]) or slips.here
    if path and (last in told.stops):
        yield path
    schedule = schedule_of(visit)
    if (due := schedule.due(visit.now)) and (schedule.on or not schedule.switched_at):
        title = rulebook.entry(words, due[0]).title
        yield offer("due", href("quiz", topic=due[0].value), title=title, n=len(due))
    if upcoming := progress.next_unsolved(studied):
        lesson = taught.lesson_of(upcoming)
        begun = progress.latest(id_ for id_ in studied if id_ in lesson.scenarios)
        to = links.to_scenario(upcoming) if begun else links.to_lesson(lesson.id)
        course = offer("course", to, title=lesson.title.read(words, table_rules(visit)))
        if last in studied:
            yield course
    if path and last not in told.stops:
        yield path
    if not match or match.game.match.winner:
        yield offer("play", href("practice"))
    if upcoming and last not in studied:
        yield course
