"""A question outside the browser: as `maumau quiz` prints it."""

from collections.abc import Iterable
from typing import Any

import yaml

from maumau.content.records import record_of
from maumau.content.replay import state
from maumau.content.writing import write_record
from maumau.engine import Card, Round
from maumau.questions.model import AnswerBy, Part, Question
from maumau.questions.story import tell_story
from maumau.text import Words
from maumau.text.words import face

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def as_json(words: Words, question: Question) -> dict[str, Any]:
    """Where a kind is named after a key of `maumau replay`, that key's value is its answer."""
    lines, explanation = as_text(words, question)
    key = question.parts[0].key
    single = question.parts[0].by not in (AnswerBy.CARDS, AnswerBy.SEATS)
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
    notes, parts = question.notes(words), question.parts
    cards = question.laid_out or {who: question.before.hands[who] for who in question.open_hands}
    places = {
        who: f"{_faces(cards.get(who, ()))} {notes.get(who, '')}".strip()
        for who in question.round.players
    }
    whole = len(question.round.moves) if parts[0].by is AnswerBy.MOMENT else None
    # Only the parts that anybody is asked: a second one can depend on the first answer.
    always = [part for n, part in enumerate(parts) if question.pending([()] * n)]
    lines = [
        *_table(words, question),
        *question.premise(words),
        *tell_story(words, question, whole),
        *(f"{who}: {place}" for who, place in places.items() if place),
        *(_asked(words, question, part) for part in always),
    ]
    return lines, question.explanation(words)


def _table(words: Words, question: Question) -> list[str]:
    table = question.round.rewound(0)
    seats = words("questions.text.seats", names=", ".join(table.players), you=question.you)
    if question.laid_out is not None or (question.round.winner and not question.personal):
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


def _asked(words: Words, question: Question, part: Part) -> str:
    prompt = question.prompt(words, part)
    if part.by is not AnswerBy.OPTION:
        return prompt
    return f"{prompt} ({' / '.join(question.label(words, option) for option in part.offered)})"


def _faces(cards: Iterable[Card]) -> str:
    return " ".join(map(face, cards))
