"""What special cards do, as data."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from maumau.engine.cards import Card, Colour, Rank


class Group(NamedTuple):
    """The cards of a rank, or of a rank in one colour: `7`, `black K`."""

    rank: Rank
    colour: Colour | None = None

    def __str__(self) -> str:
        return f"{self.colour} {self.rank}" if self.colour else str(self.rank)

    def holds(self, card: Card) -> bool:
        return card.rank is self.rank and self.colour in (None, card.suit.colour)


class Power(StrEnum):
    NONE = "none"
    SKIP = "skip"
    REVERSE = "reverse"
    WILD = "wild"
    NEXT_DRAWS = "next draws"
    PREVIOUS_DRAWS = "previous draws"
    CANCELS = "cancels"


@dataclass(frozen=True, slots=True)
class Effect:
    """A power, with the `cards` it makes somebody draw or the group whose debt it `cancels`."""

    power: Power
    cards: int = 0
    cancels: Group | None = None

    def __post_init__(self) -> None:
        draws = self.power in (Power.NEXT_DRAWS, Power.PREVIOUS_DRAWS)
        if self.cards < 0 or draws != (self.cards > 0):
            raise ValueError(f"'{self.power}' cannot make a player draw {self.cards}")
        if (self.power is Power.CANCELS) != (self.cancels is not None):
            raise ValueError("'cancels', and nothing else, names a group")

    def __str__(self) -> str:
        return f"{self.power} {self.cards or self.cancels or ''}".rstrip()


PLAIN = Effect(Power.NONE)
