"""Mistakes from reviewed rounds, saved to be tried again from the quiz."""

from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256

from maumau.coach import marking
from maumau.coach.marking import Mark
from maumau.coach.retry import scenario_for
from maumau.coach.rounds import played
from maumau.content.records import record_of
from maumau.content.scenario import Scenario
from maumau.content.writing import write_record
from maumau.engine import Card, Play, Round
from maumau.play.guest import GUEST, PRONOUNS, renamed, without_pronouns
from maumau.saving.stored import Stored
from maumau.text import Words

KEPT = 30
"""How many moments wait at most. The oldest make room."""
REMEMBERED = 500
"""How many retired moments are still known, so that a second review does not bring them back."""
LONGEST = 1_000
"""A mistake made later than this move is not saved: its record would crowd the storage."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A mark, with the `record` of its round as far as the marked move. `number` orders them."""

    record: str
    learner: str
    mark: Mark
    number: int = 0
    day: date | None = None
    """When it was saved."""

    def __post_init__(self) -> None:
        round_ = self.round()
        if self.learner not in round_.players or not marking.fits(round_, self.learner, self.mark):
            raise ValueError("a moment does not match its record")

    @staticmethod
    def of(
        round_: Round, learner: str, mark: Mark, number: int = 0, day: date | None = None
    ) -> "Moment":
        record = replace(record_of(round_), moves=tuple(round_.moves[: mark.at + 1]))
        return Moment(write_record(record), learner, mark, number, day)

    @property
    def key(self) -> str:
        label = f"{self.mark.kind}/{self.learner}/{self.record}"
        return sha256(label.encode(errors="replace")).hexdigest()[:12]

    def round(self) -> Round:
        return played(self.record)

    @property
    def card(self) -> Card:
        """The card that was played, or else the one on the pile."""
        round_ = self.round()
        move = round_.moves[self.mark.since]
        return move.card if isinstance(move, Play) else round_.top

    def title(self, words: Words) -> str:
        return marking.title(words, self.mark)

    def explain(self, words: Words) -> str:
        return marking.explain(words, *self._as_shown())

    def scenario(self) -> Scenario:
        return scenario_for(*self._as_shown())

    def _as_shown(self) -> tuple[Round, str, Mark]:
        round_, learner = without_pronouns(self.round(), self.learner)
        target = GUEST if self.mark.target not in ("", *round_.players) else self.mark.target
        return round_, learner, replace(self.mark, target=target)


@dataclass(frozen=True, slots=True)
class Moments:
    """Those that wait, oldest first, and the number and key of each one solved or crowded out."""

    saved: tuple[Moment, ...] = ()
    retired: tuple[tuple[int, str], ...] = ()

    def find(self, key: str) -> Moment | None:
        return next((moment for moment in self.saved if moment.key == key), None)

    def unknown(self, round_: Round, learner: str, day: date | None = None) -> tuple[Moment, ...]:
        """The learner's mistakes in `round_` that were never saved."""
        marks = marking.marks(round_.rewound(LONGEST), learner)
        latest = [mark for mark in marks if mark.is_mistake][-KEPT:]
        known = {key: number for number, key in (*self.retired, *map(_label, self.saved))}
        first = max(known.values(), default=0) + 1
        # The same mistake may have been saved when its seat had a word for "You" as its name.
        aliases = set(PRONOUNS) - set(round_.players) if learner == GUEST and latest else set()
        twins = {learner: round_} | {name: renamed(round_, learner, name) for name in aliases}
        return tuple(
            Moment.of(round_, learner, mark, number, day)
            for number, mark in enumerate(latest, first)
            if not any(Moment.of(twin, name, mark).key in known for name, twin in twins.items())
        )

    def retire(self, moment: Moment) -> "Moments":
        return self.merged(Moments(retired=(_label(moment),)))

    def merged(self, other: "Moments") -> "Moments":
        """The same whichever side it is asked of, so that two tabs soon agree."""
        retired = {*self.retired, *other.retired}
        gone = {key for _, key in retired}
        by_key = {each.key: each for each in sorted((*self.saved, *other.saved), key=_label)}
        waiting = sorted((by_key[key] for key in by_key.keys() - gone), key=_label)
        retired.update(map(_label, waiting[:-KEPT]))
        return Moments(tuple(waiting[-KEPT:]), tuple(sorted(retired)[-REMEMBERED:]))


def _label(moment: Moment) -> tuple[int, str]:
    return moment.number, moment.key


MOMENTS = Stored("moments", Moments, merge=Moments.merged)
SOLVED_MOMENT = Stored("solved-moment", Moment)
"""The one just solved in this tab, which stays on the screen after it is retired."""
