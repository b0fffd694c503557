"""What happens at the table. Each event cites its rule, and none shows a hidden card.

They are msgspec's structs, which are several times cheaper to make than frozen dataclasses.
"""

from msgspec import Struct

from maumau.engine.cards import Card, Suit
from maumau.engine.rules import Foul, Rule


class Opened(Struct, frozen=True):
    who: str
    card: Card
    rule = Rule.OPENING_CARD


class Discarded(Struct, frozen=True):
    """A valid discard, under the rule that let it go on the pile."""

    who: str
    card: Card
    rule: Rule


class Called(Struct, frozen=True):
    who: str
    suit: Suit
    rule = Rule.CALLED_SUIT


class Drew(Struct, frozen=True):
    """The turn's draw (`DRAWING`), a debt paid (`DEBT`) or a hit taken (the card's own rule)."""

    who: str
    cards: int
    rule: Rule

    @property
    def is_hit(self) -> bool:
        """Whether somebody else's card made `who` draw, with no move of their own."""
        return self.rule not in (Rule.DRAWING, Rule.DEBT)


class Passed(Struct, frozen=True):
    who: str
    rule = Rule.DRAWING


class Skipped(Struct, frozen=True):
    who: str
    rule = Rule.SKIP


class Reversed(Struct, frozen=True):
    clockwise: bool
    rule = Rule.REVERSE


class Indebted(Struct, frozen=True):
    """`who` now owes `cards` in all."""

    who: str
    cards: int
    rule = Rule.DEBT


class Cancelled(Struct, frozen=True):
    who: str
    cards: int
    rule = Rule.DEBT


class Reshuffled(Struct, frozen=True):
    cards: int
    rule = Rule.RESHUFFLE


class WindowOpened(Struct, frozen=True):
    """`who` came down to one card, and can be denounced until they shout."""

    who: str
    rule = Rule.SHOUT


class Shouted(Struct, frozen=True):
    who: str
    counts: bool

    @property
    def rule(self) -> Rule:
        return Rule.SHOUT if self.counts else Rule.SHOUT_TIMING


class WindowShut(Struct, frozen=True):
    """The deadline passed, and nobody had denounced the silence of `who`."""

    who: str
    rule = Rule.DEADLINE


class Denounced(Struct, frozen=True):
    who: str
    target: str
    rule = Rule.DENUNCIATION


class Penalty(Struct, frozen=True):
    """A foul, the `cards` really drawn for it, and the `card` that was put down, if any."""

    who: str
    foul: Foul
    cards: int
    card: Card | None = None

    @property
    def rule(self) -> Rule:
        return self.foul.rule


class Won(Struct, frozen=True):
    who: str
    rule = Rule.GOING_OUT


Event = (
    Opened
    | Discarded
    | Called
    | Drew
    | Passed
    | Skipped
    | Reversed
    | Indebted
    | Cancelled
    | Reshuffled
    | WindowOpened
    | Shouted
    | WindowShut
    | Denounced
    | Penalty
    | Won
)
