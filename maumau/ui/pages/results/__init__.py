"""A teacher's page: result files in; who passed and what the class missed out."""

from typing import Literal

from maumau.content.errors import ContentError
from maumau.exam.classroom import CLASSROOM, Classroom, Graded, grade
from maumau.exam.paper import PASS_MARK
from maumau.exam.sitting import RESULT, by_rule
from maumau.exam.spreadsheet import as_csv
from maumau.saving.stored import Stored
from maumau.text import Language, Words, rulebook
from maumau.ui.kit import (
    Child,
    Node,
    bars,
    button,
    el,
    grid,
    heading,
    icon,
    link,
    notice,
    page,
    row,
    text,
    upload,
)
from maumau.ui.question.sections import sections
from maumau.ui.runtime.actions import Upload, action
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.imports import takes

LEFT_OUT = Stored("results-left-out", tuple[str, ...])
"""What was wrong with the files of the last drop."""


def _classroom(visit: Visit) -> Classroom:
    return visit.read(CLASSROOM) or Classroom()


@action("results.drop")
@takes(RESULT.name, at=href("results"))
def drop(visit: Visit, files: list[Upload]) -> None:
    words, classroom, faults = visit.words, _classroom(visit), []
    for file in files:
        try:
            classroom = classroom.having(grade(file.name, file.read()))
        except ContentError as error:
            faults.append(error.explain(words))
    visit.write(CLASSROOM, classroom)
    visit.write(LEFT_OUT, tuple(faults), tab=True)
    if loaded := len(files) - len(faults):
        visit.tell(words("exam.loaded", n=loaded), "good")


@action("results.remove")
def remove(visit: Visit, result: str) -> None:
    visit.write(CLASSROOM, _classroom(visit).without(result))


@action("results.clear")
def clear(visit: Visit) -> None:
    visit.write(CLASSROOM, None)
    visit.write(LEFT_OUT, None, tab=True)


@action("results.export")
def export(visit: Visit, separator: Literal[";", ","]) -> None:
    visit.download(visit.words("exam.csv"), as_csv(visit.words, _classroom(visit), separator))


def draw(visit: Visit) -> Node:
    words, classroom = visit.words, _classroom(visit)
    faults, papers = visit.read(LEFT_OUT, tab=True) or (), classroom.by_paper()
    return page(
        sections(words, "results"),
        heading(words("exam.results")),
        text(words("exam.results.lead")),
        upload(words("exam.drop"), drop, many=True),
        faults
        and notice(
            words("exam.left-out", n=len(faults)),
            el("ul.faults", [el("li", fault) for fault in faults]),
            tone="bad",
        ),
        len(papers) > 1 and notice(words("exam.several", n=len(papers)), tone="warn"),
        [_paper(words, results, classroom.namesakes()) for results in papers.values()],
        _exports(words) if papers else link(words("exam.make-link"), href("exam"), look="quiet"),
        key="results",
        look="quiz",
    )


def _paper(words: Words, results: list[Graded], namesakes: set[str]) -> Node:
    groups = dict.fromkeys(result.group for result in results if result.group)
    title = " · ".join([*groups, words("exam.code", code=results[0].code)])
    passed = sum(result.passed for result in results)
    head = [words(f"exam.column.{name}") for name in ("name", "score", "passed")]
    rows = [_row(words, result, result.id in namesakes) for result in results]
    tallies = by_rule(mark for result in results for mark in result.marks)
    missed = [
        (rulebook.entry(words, rule).title, 1 - right / asked, f"{asked - right}/{asked}")
        for rule, (right, asked) in tallies.items()
        if right < asked
    ]
    return el(
        "section.stack.paper",
        heading(title, level=2),
        text(words("exam.summary", passed=passed, n=len(results), mark=PASS_MARK), look="lead"),
        grid(title, [*head, el("span.unseen", words("exam.remove", name=""))], rows),
        heading(words("exam.missed"), level=3),
        bars(sorted(missed, key=lambda each: -each[1])) if missed else text(words("exam.flawless")),
    )


def _row(words: Words, result: Graded, shares_name: bool) -> list[Child]:
    note = shares_name and el("small", words("exam.namesake", file=result.file))
    label = words("exam.remove", name=result.learner)
    return [
        [el("bdi", result.learner), note],
        f"{result.score}/{len(result.marks)}",
        el("b.right", words("exam.yes")) if result.passed else el("b.wrong", words("exam.no")),
        button(icon("close"), remove, {"result": result.id}, look="icon", aria_label=label),
    ]


def _exports(words: Words) -> Child:
    """The separator that the reader's Excel most likely expects comes first."""
    kinds = [(";", "semicolon"), (",", "comma")][:: 1 if words.language is Language.PT else -1]
    buttons = [
        button([icon("down"), words(f"exam.{name}")], export, {"separator": separator}, look=look)
        for (separator, name), look in zip(kinds, ("primary", ""), strict=True)
    ]
    return [row(buttons, look="fill"), button(words("exam.clear"), clear, look="quiet")]
