"""Counting hands and giving points for a round (rules 23 to 25)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from maumau.engine.cards import Rank

WINNER_POINTS = 100
PLACE_POINTS = (50, 25)

_COURT_AND_ACE = {Rank.ACE: 1, Rank.JACK: 10, Rank.QUEEN: 10, Rank.KING: 10}


def count_hand(ranks: Iterable[Rank]) -> int:
    return sum(_COURT_AND_ACE.get(rank) or int(rank) for rank in ranks)


@dataclass(frozen=True, slots=True)
class Result:
    """A finished round: who went out, and what every hand counts, the winner's 0 included."""

    winner: str
    counts: Mapping[str, int]

    @property
    def places(self) -> dict[str, int]:
        """0 for the winner, 1 for the lowest hand left, and so on. Equal hands share a place."""
        left = sorted({count for name, count in self.counts.items() if name != self.winner})
        return {
            name: 0 if name == self.winner else left.index(count) + 1
            for name, count in self.counts.items()
        }

    @property
    def points(self) -> dict[str, int]:
        prizes = dict(enumerate((WINNER_POINTS, *PLACE_POINTS)))
        return {name: prizes.get(place, 0) for name, place in self.places.items()}
