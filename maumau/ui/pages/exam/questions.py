"""Sitting the exam: one question after another, with no word on how it is going."""

from maumau.exam.paper import LENGTH
from maumau.exam.sitting import SITTINGS, Sitting, Sittings
from maumau.questions.base import Form
from maumau.ui.kit import Node, choice, el, form, heading, meter, row, stage, submit
from maumau.ui.question.view import picture, wording
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.parameters import number_in
from maumau.ui.runtime.visit import Visit


def sittings_of(visit: Visit) -> Sittings:
    return visit.read(SITTINGS) or Sittings()


def sitting_of(visit: Visit) -> Sitting | None:
    seed = number_in(visit, "paper")
    return None if seed is None else sittings_of(visit).latest(seed)


@action("exam.answer")
def answer(visit: Visit, picked: tuple[str, ...] = (), step: str | None = None) -> None:
    sitting = sitting_of(visit)
    if sitting is None or sitting.finished or step not in (None, _step_of(sitting)):
        return
    try:
        further = sitting.after(tuple(dict.fromkeys(picked)))
    except ValueError:
        visit.tell(visit.words("exam.choose"), "warn")
    else:
        visit.write(SITTINGS, sittings_of(visit).having(further))


def draw(visit: Visit, sitting: Sitting) -> Node:
    words, question = visit.words, sitting.question
    step = question.pending(sitting.given)
    assert step
    key = f"exam-{sitting.id}-{sitting.done}"
    title = words("exam.number", n=sitting.done + 1, total=LENGTH)
    # An answer is final here, so an option takes a second tap, as a seat or a card does.
    options = step.form is Form.OPTION and form(
        answer,
        choice(
            el("span.unseen", words("quiz.options")),
            "picked[]",
            {option: question.label(words, option) for option in step.offered},
            "",
        ),
        submit(words("felt.confirm")),
        values={"step": _step_of(sitting)},
        key=_step_of(sitting),
    )
    return stage(
        top=[
            row(heading(title), meter(title, sitting.done, LENGTH), look="spread.tight"),
            wording(words, question, step),
        ],
        table=picture(visit, question, sitting.given, key, answer),
        bottom=options,
        key=key,
        look="quiz",
    )


def _step_of(sitting: Sitting) -> str:
    return f"{sitting.done}.{len(sitting.given)}"
