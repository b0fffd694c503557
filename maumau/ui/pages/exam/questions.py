"""Sitting the exam: one question after another, with no word on how it is going."""

from maumau.exam.paper import LENGTH
from maumau.exam.sitting import SITTINGS, Sitting, Sittings
from maumau.ui.kit import Node, heading, meter, row, stage
from maumau.ui.question import QuestionView, answer_of
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.parameters import number_in
from maumau.ui.runtime.visit import Visit


def sittings_of(visit: Visit) -> Sittings:
    return visit.read(SITTINGS) or Sittings()


def sitting_of(visit: Visit) -> Sitting | None:
    seed = number_in(visit, "paper")
    return None if seed is None else sittings_of(visit).latest(seed)


@action("exam.answer")
def answer(visit: Visit, picked: tuple[str, ...] = (), part: str | None = None) -> None:
    sitting = sitting_of(visit)
    if sitting is None or sitting.finished:
        return
    view = _view(visit, sitting)
    if view.asking is None or part not in (None, view.part_key):
        return
    try:
        further = sitting.after(answer_of(picked, view.asking))
    except ValueError:
        visit.tell(visit.words("quiz.choose"), "warn")
    else:
        visit.write(SITTINGS, sittings_of(visit).having(further))


def draw(visit: Visit, sitting: Sitting) -> Node:
    view = _view(visit, sitting)
    title = visit.words("exam.number", n=sitting.done + 1, total=LENGTH)
    head = row(heading(title), meter(title, sitting.done, LENGTH), look="spread.tight")
    top = [head, view.wording()]
    return stage(top=top, table=view.table(), bottom=view.controls(), key=view.key, look="quiz")


def _view(visit: Visit, sitting: Sitting) -> QuestionView:
    key = f"exam-{sitting.id}-{sitting.done}"
    return QuestionView(visit, sitting.question, sitting.given, key, answer)
