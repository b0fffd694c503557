"""The one gate that hides secrets: what a player can know of a round."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from maumau.engine.cards import Card, Suit
from maumau.engine.events import Event
from maumau.engine.log import Entry, Logged
from maumau.engine.moves import Move, Play
from maumau.engine.round import Round
from maumau.engine.ruleset import RuleSet
from maumau.engine.silence import Window

ONLOOKER = ""
"""The `me` of somebody with no seat, who sees no hand."""


@dataclass(frozen=True, slots=True)
class View(Logged):
    """A round from the seat of `me`. Other hands are only sizes; stock and pile only counts."""

    me: str
    rules: RuleSet
    hand: tuple[Card, ...]
    sizes: Mapping[str, int]
    """Every player's number of cards, in clockwise order."""
    top: Card
    suit: Suit | None
    called: Suit | None
    clockwise: bool
    owed: int
    turn: str | None
    awaiting_call: bool
    has_drawn: bool
    options: tuple[Move, ...]
    """As `Round.options` on my turn, and empty otherwise."""
    denounceable: str | None
    may_shout: str | None
    stock: int
    pile: int
    winner: str | None
    events: tuple[Event, ...]
    log: tuple[Entry, ...] = ()
    windows: Mapping[str, Window] = field(default_factory=dict)
    open_hands: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    """Other hands that lie face up, as in a lesson or a review."""

    @staticmethod
    def of(round_: Round, me: str, open_hands: Collection[str] = ()) -> "View":
        return View(
            me=me,
            rules=round_.rules,
            hand=() if me == ONLOOKER else tuple(round_.hands[me]),
            sizes={name: len(hand) for name, hand in round_.hands.items()},
            top=round_.top,
            suit=round_.suit,
            called=round_.called,
            clockwise=round_.clockwise,
            owed=round_.owed,
            turn=round_.turn,
            awaiting_call=round_.awaiting_call,
            has_drawn=round_.has_drawn,
            options=tuple(round_.options()) if round_.turn == me else (),
            denounceable=round_.denounceable,
            may_shout=round_.may_shout,
            stock=len(round_.stock),
            pile=len(round_.pile),
            winner=round_.winner,
            events=tuple(round_.events),
            log=tuple(round_.log),
            windows=round_.windows,
            open_hands={name: tuple(round_.hands[name]) for name in open_hands},
        )

    @property
    def playable(self) -> tuple[Card, ...]:
        return tuple(move.card for move in self.options if isinstance(move, Play))

    def neighbour(self, steps: int) -> str:
        """Who sits `steps` turns after me in the direction of play; -1 is the previous player."""
        players = tuple(self.sizes)
        seat = players.index(self.me) + (steps if self.clockwise else -steps)
        return players[seat % len(players)]
