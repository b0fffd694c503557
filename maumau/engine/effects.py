"""What special cards do, as data."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple, assert_never

from maumau.engine.cards import Card, Colour, Rank, Suit
from maumau.engine.rules import Rule


class Group(NamedTuple):
    """The cards of a rank, or of a rank in one colour: `7`, `black K`."""

    rank: Rank
    colour: Colour | None = None

    def __str__(self) -> str:
        return f"{self.colour} {self.rank}" if self.colour else str(self.rank)

    @property
    def cards(self) -> list[Card]:
        return [Card(self.rank, suit) for suit in Suit if self.colour in (None, suit.colour)]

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

    @cached_property
    def facts(self) -> "Facts":
        match self:
            case Power.NONE:
                return Facts(Rule.MATCHING)
            case Power.SKIP:
                return Facts(Rule.SKIP, hits=_NEXT, hands_over=2)
            case Power.REVERSE:
                return Facts(Rule.REVERSE, hands_over=-1)
            case Power.WILD:
                return Facts(Rule.CALLED_SUIT, is_wild=True)
            case Power.NEXT_DRAWS:
                return Facts(Rule.DEBT, Needs.NUMBER, _NEXT, hands_over=2, makes_debt=True)
            case Power.PREVIOUS_DRAWS:
                return Facts(Rule.PREVIOUS_DRAWS, Needs.NUMBER, _PREVIOUS)
            case Power.CANCELS:
                return Facts(Rule.DEBT, Needs.GROUP)
            case _:
                assert_never(self)


class Needs(Enum):
    """What follows a power's name to make it an effect: `next draws 2`, `cancels black K`."""

    NOTHING = auto()
    NUMBER = auto()
    GROUP = auto()


_NOBODY, _NEXT, _PREVIOUS = slice(0), slice(1), slice(-1, None)


class Facts(NamedTuple):
    """What is true of a power at any table. Ask these, rather than which power it is."""

    rule: Rule
    """The rule that explains it."""
    needs: Needs = Needs.NOTHING
    hits: slice = _NOBODY
    """Who draws or loses a turn, out of the other players in the order of play."""
    hands_over: int = 1
    """How many seats on, unless the card is answered, somebody is next free to discard."""
    makes_debt: bool = False
    is_wild: bool = False


@dataclass(frozen=True, slots=True)
class Effect:
    """A power, with the `cards` it makes somebody draw or the group whose debt it `cancels`."""

    power: Power
    cards: int = 0
    cancels: Group | None = None

    def __post_init__(self) -> None:
        needs = Power(self.power).facts.needs
        if self.cards < 0 or (needs is Needs.NUMBER) != (self.cards > 0):
            raise ValueError(f"'{self.power}' cannot make a player draw {self.cards}")
        if (needs is Needs.GROUP) != (self.cancels is not None):
            raise ValueError("'cancels', and nothing else, names a group")

    def __str__(self) -> str:
        return f"{self.power} {self.cards or self.cancels or ''}".rstrip()

    @staticmethod
    def of(power: Power, cards: int, group: Group) -> "Effect":
        """`power`, with whichever of `cards` and `group` it needs."""
        needs = power.facts.needs
        return Effect(
            power, cards if needs is Needs.NUMBER else 0, group if needs is Needs.GROUP else None
        )

    @property
    def rule(self) -> Rule:
        return self.power.facts.rule

    @property
    def is_plain(self) -> bool:
        return self.power is Power.NONE

    @property
    def is_wild(self) -> bool:
        return self.power.facts.is_wild

    @property
    def makes_debt(self) -> bool:
        return self.power.facts.makes_debt

    def hits(self, seats: int) -> range:
        """Who draws or loses a turn at a table of `seats`, in turns after the card's player."""
        return range(1, seats)[self.power.facts.hits]


PLAIN = Effect(Power.NONE)
