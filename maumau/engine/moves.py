"""What a player can do, fouls included."""

from dataclasses import dataclass

from maumau.engine.cards import Card, Suit


@dataclass(frozen=True, slots=True)
class Play:
    who: str
    card: Card


@dataclass(frozen=True, slots=True)
class Call:
    who: str
    suit: Suit


@dataclass(frozen=True, slots=True)
class Draw:
    who: str


@dataclass(frozen=True, slots=True)
class Pass:
    who: str


@dataclass(frozen=True, slots=True)
class Shout:
    who: str


@dataclass(frozen=True, slots=True)
class Denounce:
    who: str
    target: str


@dataclass(frozen=True, slots=True)
class Influence:
    who: str


@dataclass(frozen=True, slots=True)
class Collude:
    who: str
    partners: tuple[str, ...]


Move = Play | Call | Draw | Pass | Shout | Denounce | Influence | Collude
