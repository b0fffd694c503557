"""A question outside the browser: as `maumau quiz` prints it."""

from typing import Any

import yaml

from maumau.content.records import record_of
from maumau.content.replay import state
from maumau.content.writing import write_record
from maumau.engine import Card, Round
from maumau.questions.base import Form, Question, Step
from maumau.questions.story import tell_story
from maumau.text import Words
from maumau.text.words import face

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def as_json(words: Words, question: Question) -> dict[str, Any]:
    """Where a kind is named after a key of `maumau replay`, that key's value is its answer."""
    lines, explanation = as_text(words, question)
    key = question.steps[0].key
    single = question.steps[0].form not in (Form.CARDS, Form.SEATS, Form.SEATS_OR_NOBODY)
    own = next(iter(key), None) if single else list(key)
    return {
        "kind": question.kind,
        "record": record_data(question.round),
        "answer": state(question.round).get(question.kind, own),
        "rule": question.rule.value,
        "you": question.you,
        "question": lines,
        "explanation": explanation,
    }


def record_data(round_: Round) -> dict[str, Any]:
    """The record as JSON values, which is also a document that `maumau replay` reads."""
    data: dict[str, Any] = yaml.load(write_record(record_of(round_)), _LOADER)
    return data


def as_text(words: Words, question: Question) -> tuple[list[str], list[str]]:
    """The lines of the question, and those of its answer."""
    places = [
        f"{who}: {' '.join([*map(face, place.cards), place.note]).strip()}"
        for who, place in question.places(words).items()
        if place.cards or place.note
    ]
    story = question.story(words)
    if question.steps[0].form is Form.MOMENT:
        story = story + tell_story(words, question.round, len(question.round.moves), None)
    # Only the steps that anybody is asked: a second one can depend on the first reply.
    always = [step for n, step in enumerate(question.steps) if question.pending([()] * n)]
    asked = [_asked(words, question, step) for step in always]
    return [*_table(words, question), *places, *story, *asked], question.explanation(words)


def _table(words: Words, question: Question) -> list[str]:
    table = question.round.rewound(0)
    seats = words("questions.text.seats", names=", ".join(table.players), you=question.you)
    if question.bare:
        return [seats]
    hands = [
        f"{who}: {_faces(hand) if who == question.you else words.cards(len(hand))}"
        for who, hand in table.hands.items()
    ]
    way = words.direction(table.clockwise)
    facts = [words("questions.text.top", top=face(table.top), who=table.turn, direction=way)]
    if table.called:
        facts.append(words("questions.text.called", suit=words.suit(table.called)))
    if table.owed:
        facts.append(words("questions.text.owed", cards=words.cards(table.owed)))
    lines = [seats, " · ".join(hands), " ".join(facts)]
    hand = question.before.hands[question.you]
    if question.personal and not set(hand) <= set(table.hands[question.you]):
        drawn = [card for card in hand if card not in table.hands[question.you]]
        lines.append(words("questions.text.drawn", cards=_faces(drawn)))
    return lines


def _asked(words: Words, question: Question, step: Step) -> str:
    prompt = question.prompt(words, step)
    if step.form is not Form.OPTION:
        return prompt
    return f"{prompt} ({' / '.join(question.label(words, option) for option in step.offered)})"


def _faces(cards: list[Card]) -> str:
    return " ".join(map(face, cards))
