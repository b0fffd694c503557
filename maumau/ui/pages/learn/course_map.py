"""The home of the course: the quick path, and a map of the lessons with their stars."""

from collections.abc import Collection
from pathlib import Path

from maumau.content.course import course
from maumau.content.lesson import Lesson
from maumau.course.progress import MOST_STARS, Progress
from maumau.course.syllabus import Syllabus
from maumau.engine import RuleSet
from maumau.text import Words
from maumau.ui.kit import Child, Node, cards, el, fold, heading, icon, link, meter, page, row, text
from maumau.ui.pages.learn.progress import export_and_import, progress_of
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.house import table_rules
from maumau.ui.scenario import links


def course_map(visit: Visit, taught: Syllabus) -> Node:
    words, progress, rules = visit.words, progress_of(visit), table_rules(visit)
    lessons = [
        _lesson(words, rules, progress, lesson, number)
        for number, lesson in enumerate(taught.lessons.values(), 1)
    ]
    return page(
        el(
            "div.welcome",
            el("x-sertao", aria_hidden="true"),
            el(
                "div.stack",
                heading(words("learn.title")),
                text(words("learn.lead"), look="lead"),
                _ways_in(words, taught, progress),
            ),
        ),
        row(
            heading(words("learn.course"), level=2),
            tally(words, progress, taught.scenarios),
            look="spread",
        ),
        el("ol.lessons", lessons),
        el("div", export_and_import(visit), _teachers(words), _faults(words)),
        key="map",
        look="wide.map",
    )


def tally(words: Words, progress: Progress, scenarios: Collection[str]) -> Node:
    earned, most = sum(map(progress.stars, scenarios)), MOST_STARS * len(scenarios)
    label = words("shell.stars", n=earned, most=most)
    star = el("span.stars", el("span.earned" if earned else "span", icon("star")))
    return el("span.tally", star, f"{earned}/{most}", role="img", aria_label=label)


def _ways_in(words: Words, taught: Syllabus, progress: Progress) -> Child:
    quick, whole = taught.quick, tuple(taught.scenarios)
    done = sum(bool(progress.stars(id_)) for id_ in quick)
    latest, ways = progress.latest(whole), []
    if next_quick := progress.next_unsolved(quick):
        label = words("learn.quick-continue" if done else "learn.quick-start")
        ways.append((label, links.to_scenario(next_quick, quick=True)))
    # The quick path jumps about, so it says nothing of where the learner is in the course.
    studied = [id_ for id_ in whole if id_ not in quick or not progress.stars(id_)]
    if upcoming := progress.next_unsolved(studied):
        lesson = taught.lesson_of(upcoming)
        begun = progress.latest(id_ for id_ in studied if id_ in lesson.scenarios)
        label = words("learn.continue" if latest else "learn.course-start")
        way = label, links.to_scenario(upcoming) if begun else links.to_lesson(lesson.id)
        ways.insert(0 if latest and latest not in quick else len(ways), way)
    if not next_quick:
        ways.append((words("learn.to-practice"), href("practice")))
    buttons = [link(*way, look="plain" if n else "primary") for n, way in enumerate(ways)]
    about = words("learn.quick-about", n=len(quick), done=done)
    return [
        row(buttons, look="fill.ways"),
        bool(quick) and link(about, links.QUICK_PATH, look="quiet"),
        link([icon("people"), words("shell.room")], href("room"), look="plain"),
    ]


def _lesson(words: Words, rules: RuleSet, progress: Progress, lesson: Lesson, number: int) -> Node:
    done, total = sum(bool(progress.stars(id_)) for id_ in lesson.scenarios), len(lesson.scenarios)
    emblem = cards(words, [lesson.card]) if lesson.card else icon("learn")
    return el(
        "li",
        el(
            "a.lesson.done" if done == total else "a.lesson",
            el("span.emblem", emblem, aria_hidden="true"),
            el(
                "span.about",
                el("strong", f"{number}. {lesson.title.read(words, rules)}"),
                el("span.muted", lesson.summary.read(words, rules)),
                el(
                    "span.standing",
                    meter(words("learn.done", n=done, total=total), done, total),
                    tally(words, progress, lesson.scenarios),
                ),
            ),
            href=links.to_lesson(lesson.id),
            data_lesson=lesson.id,
        ),
    )


def _teachers(words: Words) -> Node:
    return fold(
        words("learn.teachers"),
        text(words("learn.teachers-note"), look="muted"),
        row(link(words("learn.to-workshop"), href("workshop"), look="plain")),
    )


def _faults(words: Words) -> Child:
    """Files that were left out, named without the server's folders."""
    errors = course().errors
    lines = [
        el("li", error.explain(words).replace(error.file, Path(error.file).name))
        for error in errors
    ]
    return bool(errors) and fold(words("learn.left-out", n=len(errors)), el("ul", lines))
