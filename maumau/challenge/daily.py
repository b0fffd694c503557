"""A person's go at the day's puzzles, and the days that they have played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, timezone
from itertools import count, takewhile
from typing import Annotated

from msgspec import Meta

from maumau.challenge.puzzles import HANDS, Puzzle, puzzle
from maumau.challenge.solo import Moves
from maumau.saving.stored import Stored

TRIES = 3

# One day for everybody: Ceará's, which has no summer time.
_DAY_ONE = datetime(2026, 1, 1, tzinfo=timezone(timedelta(hours=-3)))


def day_at(now: datetime) -> int:
    return (now - _DAY_ONE).days + 1


def starts(day: int) -> datetime:
    return _DAY_ONE + timedelta(days=day - 1)


@dataclass(frozen=True, slots=True)
class Day:
    """Whether each try won, in order. A try counts as it ends, while its table is still on show."""

    tries: Annotated[tuple[bool, ...], Meta(max_length=TRIES * len(HANDS))] = ()
    moves: Moves = ()
    ended: bool = False
    """Whether `moves` are those of the last of `tries`, and not of a try in hand."""

    def __post_init__(self) -> None:
        if len(self.tries) != sum(map(len, self.rows)) or (self.ended and not self.tries):
            raise ValueError("these tries do not fit a day's puzzles")

    @property
    def rows(self) -> list[tuple[bool, ...]]:
        """The tries at each puzzle reached. The last row is the puzzle in hand, unless `done`."""
        rows: list[tuple[bool, ...]] = [()]
        for won in self.tries:
            rows[-1] += (won,)
            if won or len(rows[-1]) == TRIES:
                rows.append(())
        return rows[: len(HANDS)]

    @property
    def closed(self) -> int:
        """How many puzzles are won or out of tries."""
        return sum(any(tries) or len(tries) == TRIES for tries in self.rows)

    @property
    def done(self) -> bool:
        return self.closed == len(HANDS)

    @property
    def over(self) -> bool:
        """Done, and the last table cleared away."""
        return self.done and not self.ended

    @property
    def place(self) -> int:
        """Which puzzle is on the table."""
        return len(Day(self.tries[:-1] if self.ended else self.tries).rows) - 1

    def puzzle(self, day: int) -> Puzzle:
        return puzzle(day, self.place)

    def having(self, day: int, moves: Moves) -> "Day":
        """With these moves on the table. A late move may take back the end of a try."""
        earlier = self.tries[:-1] if self.ended else self.tries
        if (ending := self.puzzle(day).solo.ending(moves)) is None:
            return Day(earlier, moves)
        return Day((*earlier, ending.won), moves, ended=True)

    def onward(self) -> "Day":
        return Day(self.tries) if self.ended else self


@dataclass(frozen=True, slots=True)
class Days:
    played: Mapping[int, Day] = field(default_factory=dict)

    def having(self, number: int, day: Day) -> "Days":
        return replace(self, played={**self.played, number: day})

    def done(self, number: int) -> bool:
        return number in self.played and self.played[number].done

    def streak(self, today: int) -> int:
        """Days in a row played to the end. Today does not break it until it is over."""
        last = today if self.done(today) else today - 1
        return len(list(takewhile(self.done, count(last, -1))))

    @property
    def total(self) -> int:
        return sum(day.done for day in self.played.values())

    def merged(self, other: "Days") -> "Days":
        """Of two copies of a day the one that got further stands, so no tab gives a try back."""
        both = sorted(
            (*self.played.items(), *other.played.items()),
            key=lambda each: (
                len(each[1].tries),
                not each[1].ended,
                len(each[1].moves),
                repr(each),
            ),
        )
        return Days(dict(sorted(dict(both).items())))


DAYS = Stored("daily", Days, merge=Days.merged)
