"""What every kind of question has. A kind holds no answer: it asks the engine."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, NamedTuple

from maumau.engine import Card, Luck, Match, Move, Round, Rule
from maumau.engine import events as ev
from maumau.play.offences import offences
from maumau.questions.story import tell_earlier_shouts, tell_story
from maumau.text import Words, narration

Reply = tuple[str, ...]
"""What was picked at one step: cards, names or an option. Empty means none, or nobody."""

_NUMBERS_OFFERED = 5
_NUMBER = re.compile("0|[1-9][0-9]{0,2}")


class Form(StrEnum):
    CARDS = "cards"
    SEAT = "seat"
    SEAT_OR_NOBODY = "seat-or-nobody"
    SEATS = "seats"
    SEATS_OR_NOBODY = "seats-or-nobody"
    OPTION = "option"
    MOMENT = "moment"
    """Whom to denounce, and after how many moves."""


@dataclass(frozen=True, slots=True)
class Step:
    """One thing asked: the phrase that asks it, what is offered, and the right reply."""

    phrase: str
    form: Form
    offered: tuple[str, ...]
    key: Reply
    about: str = ""
    withheld: tuple[str, ...] = ()
    """Wrong options that chance left out of `offered`."""

    def allows(self, reply: Reply) -> bool:
        if self.form is Form.MOMENT:
            return not reply or (len(reply) == 2 and reply[0] in self.offered)
        least = self.form in (Form.SEAT, Form.SEATS, Form.OPTION)
        single = self.form in (Form.SEAT, Form.SEAT_OR_NOBODY, Form.OPTION)
        most = 1 if single else len(self.offered)
        return set(reply) <= set(self.offered) and least <= len(reply) <= most

    def understands(self, reply: Reply) -> bool:
        """Whether `reply` can be graded. Another release may have offered other wrong options."""
        if self.form is not Form.OPTION or len(reply) != 1:
            return self.allows(reply)
        is_number = self.offered[0].isdigit() and _NUMBER.fullmatch(reply[0])
        return bool(is_number) or reply[0] in (*self.offered, *self.withheld)


class Reason(NamedTuple):
    text: str
    rule: Rule


class Place(NamedTuple):
    """What lies at a seat besides its hand."""

    cards: tuple[Card, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Question(ABC):
    """A short `round`, seen from the seat of `you`, that tests one `rule`.

    The table plays the first `shown` moves. The others are only told, since the table would give
    their outcome away; it plays them once the question is answered.
    """

    rule: Rule
    round: Round
    you: str
    shown: int
    draws: tuple[Mapping[str, Card], ...] = ()
    """The starter draw so far."""
    match: Match | None = None
    """The score before this round."""

    kind: ClassVar[str]
    personal: ClassVar[bool] = False
    """Whether it is about the learner's own hand. Otherwise all the players go by name."""
    about_shouts: ClassVar[bool] = False
    bare: ClassVar[bool] = False
    """Whether the picture is only the seats, with no round in play."""

    @abstractmethod
    def asks(self) -> Iterable[Step]: ...

    @abstractmethod
    def conclusion(self, words: Words) -> str:
        """The right answer, in a sentence."""

    @abstractmethod
    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        """Why exactly this reply is wrong."""

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(self.asks())

    @cached_property
    def before(self) -> Round:
        """The round as the table shows it while the question is open."""
        return self.round.rewound(self.shown)

    @property
    def addressed(self) -> str | None:
        return self.you if self.personal else None

    @property
    def solution(self) -> tuple[Reply, ...]:
        return tuple(step.key for step in self.steps)

    def pending(self, replies: Sequence[Reply]) -> Step | None:
        """What is still to be asked."""
        return self.steps[len(replies)] if len(replies) < len(self.steps) else None

    def allows(self, replies: Sequence[Reply]) -> bool:
        """Whether each of these could have been replied, rightly or not."""
        return all(
            (step := self.pending(replies[:made])) and step.allows(reply)
            for made, reply in enumerate(replies)
        )

    def understands(self, replies: Sequence[Reply]) -> bool:
        """As `allows`, for replies that were stored, perhaps by another release."""
        return all(
            (step := self.pending(replies[:made])) and step.understands(reply)
            for made, reply in enumerate(replies)
        )

    def aftermath(self, replies: Sequence[Reply]) -> Round:
        """What the table shows once the question is answered."""
        return self.round

    def is_right(self, replies: Sequence[Reply]) -> bool:
        return len(replies) == len(self.steps) and all(map(self.accepts, self.steps, replies))

    def accepts(self, step: Step, reply: Reply) -> bool:
        return set(reply) == set(step.key)

    def mistake(self, words: Words, replies: Sequence[Reply]) -> Reason | None:
        for step, reply in zip(self.steps, replies, strict=False):
            if not self.accepts(step, reply):
                return self.fault(words, step, reply)
        return None

    def prompt(self, words: Words, step: Step) -> str:
        return words(f"questions.{step.phrase}", who=step.about)

    def label(self, words: Words, option: str) -> str:
        return option if option.isdigit() else words(f"questions.{self.kind}.{option}")

    def story(self, words: Words) -> list[str]:
        earlier = tell_earlier_shouts(words, self.round) if self.about_shouts else []
        return earlier + tell_story(words, self.round, self.shown, self.addressed)

    def places(self, words: Words) -> dict[str, Place]:
        return {}

    def explanation(self, words: Words) -> list[str]:
        """What the told moves did, and the answer."""
        events = self.round.events[len(self.before.events) :]
        told = [
            narration.tell(words, event, self.addressed)
            for event in events
            if not isinstance(event, _ALREADY_TOLD)
        ]
        return [*told, self.conclusion(words)]

    def say(self, words: Words, phrase: str, /, **values: object) -> str:
        return words(f"questions.{self.kind}.{phrase}", **values)

    def luck(self, *purpose: str) -> Luck:
        return Luck(self.round.seed, "options", *purpose)

    def numbers(self, phrase: str, key: int, slips: Iterable[int], about: str = "") -> Step:
        """A choice among `key`, what the usual `slips` come to, and neighbours on either side."""
        luck = self.luck(about)
        chosen = {key, *[n for n in dict.fromkeys(slips) if n != key and n >= 0][:2]}
        wanted = _NUMBERS_OFFERED - len(chosen)
        lower, higher = (
            luck.shuffled(n for n in span if n not in chosen)
            for span in (range(max(key - 4, 0), key), range(key + 1, key + 7))
        )
        chosen.update([*lower[: luck.below(wanted + 1)], *higher][:wanted])
        return Step(phrase, Form.OPTION, tuple(map(str, sorted(chosen))), (str(key),), about)

    def seats(self, phrase: str, form: Form, key: Iterable[str | None], about: str = "") -> Step:
        return Step(phrase, form, self.round.players, tuple(filter(None, key)), about)


_ALREADY_TOLD = ev.Discarded | ev.Called | ev.Passed | ev.Denounced


def why_punished(words: Words, before: Round, move: Move) -> Reason | None:
    """Why `move` would be punished in that position, or None if it would not."""
    for offence in offences(before, move, move.who):
        return Reason(narration.why(words, *offence, personal=False), offence.penalty.rule)
    return None


def first_difference(step: Step, reply: Reply) -> str:
    """The first thing picked in error or, failing that, the first one left out."""
    extra = [each for each in reply if each not in step.key]
    return (extra or [each for each in step.key if each not in reply])[0]
