"""A teacher's page: result files in; who passed and what the class missed out."""

from maumau.content.errors import ContentError
from maumau.exam.gradebook import GRADEBOOK, Gradebook, grade
from maumau.exam.sitting import RESULT
from maumau.exam.spreadsheet import as_csv
from maumau.saving.stored import Stored
from maumau.ui.gradebook import Separator, export_buttons, papers
from maumau.ui.kit import Node, button, el, heading, link, notice, page, text, upload
from maumau.ui.question.sections import sections
from maumau.ui.runtime.actions import Upload, action
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.imports import takes

LEFT_OUT = Stored("results-left-out", tuple[str, ...])
"""What was wrong with the files of the last drop."""


def _gradebook(visit: Visit) -> Gradebook:
    return visit.read(GRADEBOOK) or Gradebook()


@action("results.drop")
@takes(RESULT.name, at=href("results"))
def drop(visit: Visit, files: list[Upload]) -> None:
    words, gradebook, faults = visit.words, _gradebook(visit), []
    for file in files:
        try:
            gradebook = gradebook.having(grade(file.name, file.read()))
        except ContentError as error:
            faults.append(error.explain(words))
    visit.write(GRADEBOOK, gradebook)
    visit.write(LEFT_OUT, tuple(faults), tab=True)
    if loaded := len(files) - len(faults):
        visit.tell(words("exam.loaded", n=loaded), "good")


@action("results.remove")
def remove(visit: Visit, result: str) -> None:
    for gone in (each for each in _gradebook(visit).results if each.id == result):
        visit.write(GRADEBOOK, _gradebook(visit).without(result))
        visit.undoable("exam.removed", name=gone.learner)


@action("results.clear")
def clear(visit: Visit) -> None:
    visit.write(GRADEBOOK, None)
    visit.write(LEFT_OUT, None, tab=True)
    visit.undoable("exam.cleared")


@action("results.export")
def export(visit: Visit, separator: Separator) -> None:
    visit.download(visit.words("exam.csv"), as_csv(visit.words, _gradebook(visit), separator))


def left_out(visit: Visit) -> Node | None:
    if not (faults := visit.read(LEFT_OUT, tab=True)):
        return None
    listed = el("ul.faults", [el("li", fault) for fault in faults])
    return notice(visit.words("exam.left-out", n=len(faults)), listed, tone="bad")


def draw(visit: Visit) -> Node:
    words, gradebook = visit.words, _gradebook(visit)
    shown = papers(words, gradebook, remove)
    tools = export_buttons(words, export, {}), button(words("exam.clear"), clear, look="quiet")
    return page(
        sections(words, "results"),
        heading(words("exam.results")),
        text(words("exam.results.lead")),
        upload(words("exam.drop"), drop, many=True),
        left_out(visit),
        len(shown) > 1 and notice(words("exam.several", n=len(shown)), tone="warn"),
        shown,
        tools if shown else link(words("exam.make-link"), href("exam"), look="quiet"),
        key="results",
        look="quiz",
    )
