"""A lesson or the quick path, seen whole: before its first scenario, and after its last."""

from collections.abc import Sequence

from maumau.content.lesson import Lesson
from maumau.course.syllabus import Syllabus
from maumau.ui.kit import (
    Child,
    Node,
    button,
    cards,
    el,
    fold,
    heading,
    icon,
    link,
    page,
    panel,
    row,
    special_cards,
    stars,
    text,
)
from maumau.ui.pages.learn.course_map import tally
from maumau.ui.pages.learn.progress import progress_of, reset
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.house import table_rules
from maumau.ui.scenario import links
from maumau.ui.scenario.parts import read


def lesson_page(visit: Visit, taught: Syllabus, lesson: Lesson, *, ended: bool) -> Node:
    words, rules, path = visit.words, table_rules(visit), tuple(lesson.scenarios)
    ids = list(taught.lessons)
    following = [taught.lessons[id_] for id_ in ids[ids.index(lesson.id) + 1 :]][:1]
    if not ended:
        way = _start(visit, path, quick=False)
    elif following:
        label = words("learn.next-lesson", title=following[0].title.read(words, rules))
        way = _primary(label, links.to_lesson(following[0].id))
    else:
        way = _primary(words("learn.to-practice"), href("practice"))
    resetting = progress_of(visit).latest(path) and fold(
        words("learn.reset"),
        text(words("learn.reset-note"), look="muted"),
        row(button(words("learn.reset-now"), reset, {"lesson": lesson.id}, look="danger")),
    )
    return page(
        _top(
            visit,
            lesson.title.read(words, rules),
            path,
            lesson.card and cards(words, [lesson.card]),
        ),
        text((lesson.closing if ended else lesson.intro).read(words, rules), look="lead"),
        row(way, look="fill"),
        _list(visit, taught, path, quick=False),
        any(id_ in taught.quick for id_ in path)
        and text(icon("bolt"), " ", words("learn.on-quick"), look="muted"),
        resetting,
        key=f"lesson {lesson.id} {ended}",
        look="outline",
    )


def quick_page(visit: Visit, taught: Syllabus, *, ended: bool) -> Node:
    words, path = visit.words, taught.quick
    skipped = sum(not progress_of(visit).stars(id_) for id_ in path)
    if ended:
        lead = words("learn.quick-skipped", n=skipped) if skipped else words("learn.quick-closing")
        ways = [
            _primary(words("learn.to-practice"), href("practice")),
            link(words("learn.to-quiz"), href("quiz"), look="plain"),
        ]
    else:
        lead, ways = words("learn.quick-intro", n=len(path)), [_start(visit, path, quick=True)]
    return page(
        _top(visit, words("learn.quick"), path, icon("trophy" if ended else "bolt")),
        text(lead, look="lead"),
        row(ways, look="fill"),
        ended and _recap(visit),
        _list(visit, taught, path, quick=True),
        key=f"quick {ended}",
        look="outline",
    )


def _recap(visit: Visit) -> Node:
    words = visit.words
    return panel(
        heading(words("learn.recap"), level=2),
        special_cards(words, table_rules(visit)),
        link(words("learn.to-sheet"), href("rules", view="sheet"), look="plain"),
    )


def _top(visit: Visit, title: str, path: Sequence[str], emblem: Child) -> Child:
    words = visit.words
    back = link([icon("back"), words("learn.map")], links.MAP, look="quiet")
    return [
        row(back, tally(words, progress_of(visit), path), look="spread"),
        el(
            "div.outline-title",
            emblem and el("span.emblem", emblem, aria_hidden="true"),
            heading(title),
        ),
    ]


def _start(visit: Visit, path: Sequence[str], *, quick: bool) -> Node:
    progress = progress_of(visit)
    first = next((id_ for id_ in path if not progress.stars(id_)), None)
    upcoming = progress.next_unsolved(path) if quick else first
    label = "play-again" if upcoming is None else "start" if upcoming == path[0] else "go-on"
    return _primary(
        visit.words(f"learn.{label}"), links.to_scenario(upcoming or path[0], quick=quick)
    )


def _primary(label: str, to: str) -> Node:
    return link([el("span", label), icon("next")], to, look="primary", autofocus=True)


def _list(visit: Visit, taught: Syllabus, path: Sequence[str], *, quick: bool) -> Node:
    words, progress = visit.words, progress_of(visit)

    def entry(number: int, id_: str) -> Node:
        scenario = taught.scenarios[id_]
        marked = not quick and id_ in taught.quick
        return el(
            "a",
            el("b", number),
            el("span.name", read(words, scenario, scenario.title) or id_),
            marked
            and el(
                "span",
                icon("bolt"),
                role="img",
                aria_label=words("learn.quick"),
                title=words("learn.quick"),
            ),
            stars(words, progress.stars(id_)),
            href=links.to_scenario(id_, quick=quick),
            data_scenario=id_,
        )

    return el("ol.scenarios", [el("li", entry(n, id_)) for n, id_ in enumerate(path, 1)])
