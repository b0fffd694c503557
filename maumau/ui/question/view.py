"""A question on the table, as both the quiz and the exam put it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from maumau.engine import Card
from maumau.play.views import Views
from maumau.questions.base import Form, Question, Reply, Step
from maumau.questions.scoring import Counts
from maumau.text import Words
from maumau.ui.kit import Child, Node, el, heading, link, notice, row, tabs, text
from maumau.ui.runtime.actions import Action
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.table import Controls, Decor, Pick, still_table, table
from maumau.ui.table.build import Highlight

_SECTIONS = {
    "questions": href("quiz"),
    "topics": href("quiz", view="topics"),
    "review": href("quiz", view="review"),
    "exam": href("exam"),
}
_HOW = {
    Form.CARDS: "quiz.how.cards",
    Form.SEAT: "quiz.how.seat",
    Form.SEAT_OR_NOBODY: "quiz.how.seat",
    Form.SEATS: "quiz.how.seats",
    Form.SEATS_OR_NOBODY: "quiz.how.seats",
}


def sections(words: Words, here: str) -> Node:
    """The tabs of the quiz's pages."""
    links = {to: words(f"quiz.{name}") for name, to in _SECTIONS.items()}
    return tabs(words("quiz.sections"), links, _SECTIONS.get(here, ""))


def title_with_sections(words: Words, title: str) -> Node:
    """Over a question there is room for one line, so its title takes the place of its tab."""
    others = [name for name in _SECTIONS if name != "questions"]
    links = [link(words(f"quiz.{name}"), _SECTIONS[name], look="quiet") for name in others]
    menu = el("nav.sections", links, aria_label=words("quiz.sections"))
    return row(heading(title), menu, look="spread.tight")


def wording(words: Words, question: Question, step: Step | None) -> Node:
    """The moves in words and what is asked, which a screen reader hears when they change."""
    story = [el("span", line, " ") for line in question.story(words)]
    return el(
        "div.stack.asked",
        story and text(story, look="story"),
        text(question.prompt(words, step), look="prompt")
        if step
        else text(question.prompt(words, question.steps[0]), look="muted.how"),
        text(words(_HOW[step.form]), look="muted.how") if step and step.form in _HOW else None,
        data_say=True,
        data_kind=question.kind,
    )


def picture(
    visit: Visit, question: Question, replies: Sequence[Reply], key: str, do: Action
) -> Node:
    """The table at this step; once answered, with the told moves played and the picks marked."""
    words, step = visit.words, question.pending(replies)
    places = question.places(words)
    notes = {who: place.note for who, place in places.items() if place.note}
    if step:
        pick = _pick(words, step, do)
        lit: dict[str, Highlight] = {step.about: "lit"} if isinstance(question, Counts) else {}
        decor = Decor(notes=notes, seat_marks=lit)
    else:
        pick, decor = None, _marked(question, replies, notes)
    # Each step starts with nothing picked, and the verdict plays out on the last step's table.
    key = f"{key}-{len(replies) - (step is None)}"
    if question.bare:
        hands = {
            who: places[who].cards if who in places else None for who in question.round.players
        }
        return still_table(visit, hands, question.you, key=key, pick=pick, decor=decor)
    round_ = question.before if step else question.aftermath(replies)
    return table(
        visit,
        Views(round_, question.you),
        key=key,
        controls=Controls(pick=pick),
        decor=replace(decor, intro=not replies),
    )


def judgement(words: Words, question: Question, replies: Sequence[Reply], *aside: Child) -> Node:
    """Right, or wrong and why; then what really happens."""
    explanation = text(" ".join(question.explanation(words)))
    if mistake := question.mistake(words, replies):
        reason = text(mistake.text, look="reason")
        return notice([words("quiz.wrong"), " ", aside], reason, explanation, tone="bad")
    return notice([words("quiz.right"), " ", aside], explanation, tone="good")


def _pick(words: Words, step: Step, do: Action) -> Pick | None:
    nobody = words("quiz.nobody")
    match step.form:
        case Form.CARDS:
            return Pick(do, "cards", "many", words("quiz.no-card"))
        case Form.SEAT:
            return Pick(do, "seats", among=step.offered)
        case Form.SEAT_OR_NOBODY:
            return Pick(do, "seats", "one", nobody, step.offered)
        case Form.SEATS:
            return Pick(do, "seats", "many", among=step.offered)
        case Form.SEATS_OR_NOBODY:
            return Pick(do, "seats", "many", nobody, step.offered)
    return None


def _marked(question: Question, replies: Sequence[Reply], notes: Mapping[str, str]) -> Decor:
    """The first step that went wrong, or else the first step."""
    pairs = list(zip(question.steps, replies, strict=False))
    step, reply = next((pair for pair in pairs if not question.accepts(*pair)), pairs[0])
    marks: dict[str, Highlight] = dict.fromkeys(step.key, "missed")
    marks |= {each: "right" if each in step.key else "wrong" for each in reply}
    if step.form is Form.CARDS:
        return Decor(notes=notes, card_marks={Card.of(code): mark for code, mark in marks.items()})
    on_seats = step.form not in (Form.OPTION, Form.MOMENT)
    return Decor(notes=notes, seat_marks=marks if on_seats else {})
