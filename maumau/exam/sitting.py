"""One learner's go at a paper. Once finished, it is the result file."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

from msgspec import Meta

from maumau.engine import Rule
from maumau.exam.paper import Paper, Short, paper_for
from maumau.questions.model import Answer, Question
from maumau.quiz.schedule import Seconds
from maumau.saving.stored import Stored
from maumau.text.words import one_line

LONGEST_NAME = 60
KEPT = 8
"""How many sittings a browser keeps. The oldest make room, finished ones first."""

Grade = tuple[Rule, bool]


@dataclass(frozen=True, slots=True)
class Sitting:
    """`replies` has an entry for each question begun, and in it one for each of its parts."""

    id: Short
    learner: Short
    group: Short
    seed: int
    started: Seconds
    paper: Paper
    replies: tuple[tuple[Annotated[tuple[Short, ...], Meta(max_length=12)], ...], ...] = ()

    def __post_init__(self) -> None:
        if not self.learner.strip() or len(self.replies) > len(self.paper):
            raise ValueError("a sitting needs a name, and no more answers than questions")
        questions = [item.question for item in self.paper]
        for number, (question, given) in enumerate(zip(questions, self.replies, strict=False), 1):
            is_gap = number < len(self.replies) and question.pending(given)
            if is_gap or not question.allows(given, stored=True):
                raise ValueError(f"answer {number} does not fit its question")

    @staticmethod
    def begin(id_: str, learner: str, group: str, seed: int, now: datetime) -> "Sitting":
        return Sitting(id_, tidy(learner), tidy(group), seed, int(now.timestamp()), paper_for(seed))

    @property
    def done(self) -> int:
        """How many questions are wholly answered."""
        begun = len(self.replies)
        half = begun and self.paper[begun - 1].question.pending(self.replies[-1]) is not None
        return begun - half

    @property
    def finished(self) -> bool:
        return self.done == len(self.paper)

    @property
    def question(self) -> Question:
        return self.paper[self.done].question

    @property
    def given(self) -> tuple[Answer, ...]:
        """The replies so far to the question in hand."""
        return self.replies[self.done] if self.done < len(self.replies) else ()

    @property
    def marks(self) -> tuple[Grade, ...]:
        return tuple(
            (item.rule, item.question.is_right(given))
            for item, given in zip(self.paper[: self.done], self.replies, strict=False)
        )

    def after(self, reply: Answer) -> "Sitting":
        """Raise `ValueError` for a reply that the part does not offer."""
        part = None if self.finished else self.question.pending(self.given)
        if part is None or not part.allows(reply):
            raise ValueError("that reply is not on offer")
        return replace(self, replies=(*self.replies[: self.done], (*self.given, reply)))


def tidy(name: str) -> str:
    return one_line(name)[:LONGEST_NAME].strip()


def by_rule(marks: Iterable[Grade]) -> dict[Rule, tuple[int, int]]:
    """How many questions on each rule were right, and how many were asked."""
    marks = list(marks)
    right = {rule: marks.count((rule, True)) for rule in Rule}
    asked = {rule: right[rule] + marks.count((rule, False)) for rule in Rule}
    return {rule: (right[rule], asked[rule]) for rule in Rule if asked[rule]}


@dataclass(frozen=True, slots=True)
class Sittings:
    """Oldest first."""

    kept: tuple[Sitting, ...] = ()

    def find(self, id_: str) -> Sitting | None:
        return next((each for each in self.kept if each.id == id_), None)

    def having(self, sitting: Sitting) -> "Sittings":
        return self.merged(Sittings((sitting,)))

    def merged(self, other: "Sittings") -> "Sittings":
        """Of two copies of a sitting the one that got further wins, so no tab takes it back."""
        both = sorted(
            (*self.kept, *other.kept), key=lambda s: (sum(map(len, s.replies)), s.replies)
        )
        distinct = {each.id: each for each in both}.values()
        kept = sorted(distinct, key=lambda each: (each.started, each.id))
        spare = sorted(kept[:-1], key=lambda each: not each.finished)[: max(len(kept) - KEPT, 0)]
        return Sittings(tuple(each for each in kept if each not in spare))


SITTINGS = Stored("exams", Sittings, merge=Sittings.merged)
RESULT = Stored("exam-result", Sitting)
