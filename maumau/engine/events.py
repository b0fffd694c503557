"""What happens at the table. Each event cites its rule, and none shows a hidden card."""

from dataclasses import dataclass

from maumau.engine.cards import Card, Suit
from maumau.engine.rules import Foul, Rule


@dataclass(frozen=True, slots=True)
class Opened:
    who: str
    card: Card
    rule = Rule.OPENING_CARD


@dataclass(frozen=True, slots=True)
class Discarded:
    """A valid discard, under the rule that let it go on the pile."""

    who: str
    card: Card
    rule: Rule


@dataclass(frozen=True, slots=True)
class Called:
    who: str
    suit: Suit
    rule = Rule.CALLED_SUIT


@dataclass(frozen=True, slots=True)
class Drew:
    """The turn's draw (`DRAWING`), a debt paid (`DEBT`) or a hit taken (`PREVIOUS_DRAWS`)."""

    who: str
    cards: int
    rule: Rule


@dataclass(frozen=True, slots=True)
class Passed:
    who: str
    rule = Rule.DRAWING


@dataclass(frozen=True, slots=True)
class Skipped:
    who: str
    rule = Rule.SKIP


@dataclass(frozen=True, slots=True)
class Reversed:
    clockwise: bool
    rule = Rule.REVERSE


@dataclass(frozen=True, slots=True)
class Indebted:
    """`who` now owes `cards` in all."""

    who: str
    cards: int
    rule = Rule.DEBT


@dataclass(frozen=True, slots=True)
class Cancelled:
    who: str
    cards: int
    rule = Rule.DEBT


@dataclass(frozen=True, slots=True)
class Reshuffled:
    cards: int
    rule = Rule.RESHUFFLE


@dataclass(frozen=True, slots=True)
class WindowOpened:
    """`who` came down to one card, and can be denounced until they shout."""

    who: str
    rule = Rule.SHOUT


@dataclass(frozen=True, slots=True)
class Shouted:
    who: str
    counts: bool

    @property
    def rule(self) -> Rule:
        return Rule.SHOUT if self.counts else Rule.SHOUT_TIMING


@dataclass(frozen=True, slots=True)
class WindowShut:
    """The deadline passed, and nobody had denounced the silence of `who`."""

    who: str
    rule = Rule.DEADLINE


@dataclass(frozen=True, slots=True)
class Denounced:
    who: str
    target: str
    rule = Rule.DENUNCIATION


@dataclass(frozen=True, slots=True)
class Penalty:
    """A foul, the `cards` really drawn for it, and the `card` that was put down, if any."""

    who: str
    foul: Foul
    cards: int
    card: Card | None = None

    @property
    def rule(self) -> Rule:
        return self.foul.rule


@dataclass(frozen=True, slots=True)
class Won:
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
