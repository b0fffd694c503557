"""Learn: the course map, its lessons, and their scenarios."""

from collections.abc import Sequence
from functools import partial

from maumau.content.course import course
from maumau.course.syllabus import Syllabus, syllabus
from maumau.ui.kit import Node, el
from maumau.ui.pages.learn.course_map import course_map
from maumau.ui.pages.learn.outline import lesson_page, quick_page
from maumau.ui.pages.learn.progress import earn, progress_of
from maumau.ui.runtime.visit import Visit
from maumau.ui.saved.house import table_rules
from maumau.ui.scenario import links
from maumau.ui.scenario.exercise import Exercise, Way, leave
from maumau.ui.scenario.player import play


def draw(visit: Visit) -> Node:
    taught, params = _syllabus(visit), visit.params
    if on_screen := exercise(visit):
        return play(visit, on_screen)
    if lesson := taught.lessons.get(_lesson_id(visit)):
        return lesson_page(visit, taught, lesson, ended="end" in params)
    if params.get("path") == links.QUICK and taught.quick:
        return quick_page(visit, taught, ended="end" in params)
    return course_map(visit, taught)


def opened(visit: Visit) -> None:
    if exercise(visit):
        return
    leave(visit)
    wanted = visit.params.get("scenario")
    if wanted in course().scenarios:
        visit.tell(visit.words("learn.other-rules"))
    elif wanted or _lesson_id(visit) not in ("", *_syllabus(visit).lessons):
        visit.tell(visit.words("learn.not-found"), "warn")


def exercise(visit: Visit) -> Exercise | None:
    taught, words = _syllabus(visit), visit.words
    if (id_ := taught.find(visit.params.get("scenario", ""))) is None:
        return None
    lesson, scenario = taught.lesson_of(id_), taught.scenarios[id_]
    quick = visit.params.get("path") == links.QUICK and id_ in taught.quick
    if quick:
        path, title = taught.quick, words("learn.quick")
        back, end = links.QUICK_PATH, links.QUICK_END
    else:
        path, title = tuple(lesson.scenarios), lesson.title.read(words, scenario.rules)
        back, end = links.to_lesson(lesson.id), links.to_lesson(lesson.id, end=True)
    rest = path[path.index(id_) + 1 :]
    onward = links.to_scenario(rest[0], quick=quick) if rest else end
    return Exercise(
        key=" ".join([id_, *map(str, scenario.rules.changes.values())]),
        scenario=scenario,
        id=id_,
        back=Way(label=words("learn.back-to", title=title), link=back),
        onward=Way(label=words("learn.next" if rest else "learn.finish"), link=onward),
        skip=Way(label=words("learn.skip"), link=onward),
        place=_place(visit, title, path, id_),
        solved=partial(earn, scenario=id_),
    )


def _syllabus(visit: Visit) -> Syllabus:
    return syllabus(course(), table_rules(visit))


def _lesson_id(visit: Visit) -> str:
    return visit.params.get("lesson") or visit.params.get("scenario", "").partition("/")[0]


def _place(visit: Visit, title: str, path: Sequence[str], here: str) -> Node:
    progress, number = progress_of(visit), path.index(here) + 1
    beads = [
        el("i.here" if id_ == here else "i.won" if progress.stars(id_) else "i") for id_ in path
    ]
    label = visit.words("learn.place", title=title, n=number, total=len(path))
    return el(
        "div.beads", beads, el("small", f"{number}/{len(path)}"), role="img", aria_label=label
    )
