"""The table of a scenario with a question."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from maumau.content.scenario import Help, Scenario
from maumau.content.tasks import NEEDS_OPENER, NEEDS_RESULT, Ask, Form, Topic
from maumau.course.answers import Answer, ScenarioQuestion
from maumau.course.effort import Effort
from maumau.engine import Card, Scoring, Suit
from maumau.play.views import Views
from maumau.text import Words
from maumau.text.words import SUIT_SIGNS, face
from maumau.ui.kit import Child, button, el, field, form, submit
from maumau.ui.runtime.visit import Visit
from maumau.ui.scenario import actions
from maumau.ui.scenario.parts import TaskView, bubbles, notes, open_hands, shows_answer, table_key
from maumau.ui.table import Controls, Decor, Pick, still_table, table
from maumau.ui.table.build import Highlight

_HOW: Mapping[Form, Literal["one", "many", "order"]] = {
    Form.CARDS: "many",
    Form.SEAT: "one",
    Form.SEATS: "many",
    Form.ORDER: "order",
}


def question_view(visit: Visit, scenario: Scenario, ask: Ask, effort: Effort) -> TaskView:
    words, question = visit.words, ScenarioQuestion(scenario, ask)
    answer, kind = effort.answered(question), ask.topic.form
    asking = answer is None
    helping = asking and shows_answer(scenario, effort)
    marks = _marks(question, answer, helping)
    decor = Decor(
        card_marks={Card.of(code): marks[code] for code in marks} if kind is Form.CARDS else {},
        seat_marks=marks if kind in (Form.SEAT, Form.SEATS) else {},
        notes=notes(words, scenario),
        bubbles=bubbles(words, scenario) if asking else {},
        hide=["turn"] if ask.topic in NEEDS_OPENER else [],
    )
    key, pick = table_key(visit, scenario, effort), _pick(words, question) if asking else None
    if ask.topic is Topic.STARTER:
        cards = scenario.draws[-1]
        hands = {name: [cards[name]] if name in cards else None for name in question.choices}
        centre = words("learn.draw-again" if scenario.draws[1:] else "learn.draw")
        felt = still_table(
            visit, hands, scenario.learner, key=key, pick=pick, decor=decor, centre=centre
        )
    else:
        felt = table(
            visit,
            Views(
                question.before if asking else question.after,
                scenario.learner,
                _open_hands(question),
            ),
            key=key,
            controls=Controls(pick=pick),
            decor=replace(decor, window=Help.WINDOW in scenario.show, intro=asking),
        )
    giveaway = words("learn.answer-is", answer=_spelled(words, question)) if helping else ""
    return TaskView(felt, asking and _controls(words, question, effort), giveaway)


def _open_hands(question: ScenarioQuestion) -> tuple[str, ...]:
    match, topic = question.scenario.match, question.ask.topic
    adds_points = match and match.scoring is Scoring.POINTS and question.after.winner
    if topic in NEEDS_RESULT or (adds_points and topic in (Topic.TOTAL, Topic.MATCH_WINNER)):
        return question.before.players
    counted = (question.ask.subject,) if topic is Topic.COUNT else ()
    return open_hands(question.scenario) or counted


def _marks(
    question: ScenarioQuestion, answer: Answer | None, helping: bool
) -> dict[str, Highlight]:
    if answer is None:
        return dict.fromkeys(question.truth if helping else (), "lit")
    return {pick: "right" if pick in question.truth else "wrong" for pick in answer}


def _pick(words: Words, question: ScenarioQuestion) -> Pick | None:
    kind = question.ask.topic.form
    if kind not in _HOW:
        return None
    if kind is Form.CARDS:
        return Pick(actions.picked, "cards", "many", words("learn.no-card"))
    nobody = words("learn.nobody") if question.allows_none else None
    return Pick(actions.picked, "seats", _HOW[kind], nobody, question.choices)


def _controls(words: Words, question: ScenarioQuestion, effort: Effort) -> Child:
    kind = question.ask.topic.form
    if kind is Form.CHOICE:
        options = [_option(words, question, choice) for choice in question.choices]
        return el(f"div.options.{question.ask.topic}s", options)
    if kind is Form.NUMBER:
        box = field(
            words("learn.your-answer"), "number", inputmode="numeric", maxlength=6, required=True
        )
        entry = el("div.number", box, submit(words("learn.check")))
        return form(actions.counted, entry, key=f"number {effort.tries}")
    return el("p.muted.how", words(f"learn.how-{kind}"))


def _option(words: Words, question: ScenarioQuestion, choice: str) -> Child:
    label = _label(words, question, choice)
    if question.ask.topic is Topic.SUIT:
        label = f"{SUIT_SIGNS[Suit(choice)]} {label}"
    return button(label, actions.picked, {"picked": [choice]}, data_choice=choice)


def _label(words: Words, question: ScenarioQuestion, choice: str) -> str:
    if question.ask.topic is Topic.SUIT:
        return words.suit(Suit(choice))
    if question.ask.topic is Topic.DENUNCIATION:
        return words(f"learn.{choice}")
    return face(Card.of(choice)) if question.ask.topic is Topic.PLAYABLE else choice


def _spelled(words: Words, question: ScenarioQuestion) -> str:
    nothing = "no-card" if question.ask.topic is Topic.PLAYABLE else "nobody"
    labels = [_label(words, question, each) for each in question.truth]
    return ", ".join(labels) or words(f"learn.{nothing}").lower()
