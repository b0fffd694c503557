"""The learner's fouls and catches, round by round, across matches."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, NamedTuple

from msgspec import Meta

from maumau.coach.marking import tally
from maumau.play.guest import GUEST
from maumau.practice.game import Game
from maumau.saving.stored import Stored

KEPT = 200

Count = Annotated[int, Meta(ge=0, le=2**36)]


class RoundNote(NamedTuple):
    at: Count
    """When the round ended, in seconds since 1970."""
    seed: Count
    round: Count
    fouls: Count
    catches: Count


@dataclass(frozen=True, slots=True)
class History:
    """The latest rounds, oldest first."""

    entries: tuple[RoundNote, ...] = ()

    def noted(self, game: Game, now: datetime) -> "History":
        """With the game's round, in place of any earlier note of it."""
        counted = tally(game.round, GUEST)
        at = int(now.timestamp())
        entry = RoundNote(at, game.seed, game.number, counted.fouls, counted.catches)
        return _latest((*self.entries, entry))

    def merged(self, other: "History") -> "History":
        return _latest(sorted((*self.entries, *other.entries)))


def _latest(entries: Iterable[RoundNote]) -> History:
    rounds = {(entry.seed, entry.round): entry for entry in entries}
    return History(tuple(sorted(rounds.values())[-KEPT:]))


HISTORY = Stored("practice-history", History, merge=History.merged)
