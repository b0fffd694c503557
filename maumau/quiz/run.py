"""A learner's way through the endless quiz."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Annotated

from msgspec import Meta

from maumau.engine import Rule
from maumau.house.rules import House
from maumau.questions.generator import KINDS, question, question_on
from maumau.questions.kinds.silence import Drill
from maumau.questions.model import Answer, Question
from maumau.quiz.schedule import Schedule
from maumau.saving.stored import Stored
from maumau.text import Language, Words

TOPICS: dict[str, Rule | str] = {**{kind: kind for kind in KINDS}, **{r.value: r for r in Rule}}

Count = Annotated[int, Meta(ge=0, le=10**12)]


@dataclass(frozen=True, slots=True)
class Run:
    """The question in hand is told by `seed`, `number`, `house` and what it is about."""

    seed: Count
    house: House = field(default_factory=House)
    topic: str = ""
    """The one kind or rule that the learner chose, if any."""
    number: Count = 0
    reviewing: Rule | None = None
    replies: tuple[Answer, ...] = ()
    played: Count | None = None
    """How many of a drill's moves have been made; None before it starts."""
    timed: bool = True
    right: Count = 0
    answered: Count = 0

    def __post_init__(self) -> None:
        if self.topic and self.topic not in TOPICS:
            raise ValueError(f"{self.topic[:40]!r} is not a topic")

    @property
    def question(self) -> Question:
        return self.on_topic or question(self.seed, self.number, self.house.rules)

    @property
    def on_topic(self) -> Question | None:
        """None with no topic, or if the house rules leave it out of the game."""
        topic = self.reviewing or TOPICS.get(self.topic)
        return question_on(topic, self.seed, self.number, self.house.rules) if topic else None

    @property
    def given(self) -> tuple[Answer, ...]:
        """The replies, unless a release with another generator has changed the question."""
        return self.replies if self.question.allows(self.replies) else ()

    @property
    def is_answered(self) -> bool:
        return self.question.pending(self.given) is None

    def after(self, reply: Answer) -> "Run":
        """Raise `ValueError` for a reply that is not on offer."""
        replies = (*self.given, reply)
        if not self.question.allows(replies):
            raise ValueError("that reply is not on offer")
        if self.question.pending(replies):
            return replace(self, replies=replies)
        right = self.right + self.question.is_right(replies)
        return replace(self, replies=replies, right=right, answered=self.answered + 1)

    def ticked(self, seen: int) -> "Run":
        """A drill one move further on, or over if the learner has seen it all."""
        drill = self.question
        if not isinstance(drill, Drill) or self.is_answered or seen != self.played:
            return self
        if seen >= drill.stops[-1]:
            return self.after(())
        return replace(self, played=drill.stop_from(seen + 1))

    def denouncing(self, target: str, seen: int) -> "Run":
        """Judged on the position that the learner saw, however far the table has gone since."""
        drill = self.question
        if not isinstance(drill, Drill) or self.is_answered or self.played is None:
            return self
        return self.after((target, str(drill.stop_from(min(seen, self.played)))))

    def onward(self, schedule: Schedule, now: datetime) -> "Run":
        return replace(self, number=self.number + 1).afresh(schedule, now)

    def afresh(self, schedule: Schedule, now: datetime) -> "Run":
        """Unanswered, and about the rule that is most overdue if the review is on."""
        run = replace(self, replies=(), played=None, reviewing=None)
        due = schedule.due(now) if schedule.on and not self.topic else []
        reviews = (replace(run, reviewing=rule) for rule in due)
        return next((review for review in reviews if review.on_topic), run)

    def recorded(self, schedule: Schedule, now: datetime) -> Schedule:
        """The schedule once this answer is in it. A mistake counts against the rule it broke."""
        asked = self.question.rule
        mistake = self.question.mistake(Words(Language.EN), self.given)
        if mistake is None:
            return schedule.answered(asked, now, right=True)
        for rule in {mistake.rule, self.reviewing or mistake.rule}:
            schedule = schedule.missed(rule, now)
        return schedule


RUN = Stored("quiz", Run)
