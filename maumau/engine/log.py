"""What each move did. Whoever needs to know asks here, and never guesses from the events."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from maumau.engine.events import Event, Penalty
from maumau.engine.moves import Call, Draw, Move, Pass, Play
from maumau.engine.silence import Window


class Entry(Struct, frozen=True):
    """A move, all that came of it, and whether it ended its player's turn."""

    move: Move
    events: tuple[Event, ...]
    ends_turn: bool

    @property
    def penalties(self) -> list[Penalty]:
        return [event for event in self.events if isinstance(event, Penalty)]

    @property
    def in_turn(self) -> bool:
        """Whether it was a part of its player's turn: neither a foul nor something said."""
        return isinstance(self.move, Play | Call | Draw | Pass) and not self.penalties


class Logged:
    """The questions about the past that a round and a view both answer."""

    __slots__ = ()

    log: Sequence[Entry]
    """One entry for each move."""
    events: Sequence[Event]
    windows: Mapping[str, Window]
    """For each player who has come down to one card, the last time that they did."""

    @property
    def opening(self) -> Sequence[Event]:
        """What the opening card did, before any move."""
        return self.events[: len(self.events) - sum(len(entry.events) for entry in self.log)]

    @property
    def just_now(self) -> Sequence[Event]:
        """What the last move did, or else the opening card."""
        return self.log[-1].events if self.log else self.events

    @property
    def handover(self) -> Sequence[Event]:
        """What the move did that ended the last turn, or else the opening card."""
        return next((e.events for e in reversed(self.log) if e.ends_turn), None) or self.opening

    @property
    def window(self) -> Window | None:
        """The window whose deadline is still to come, even if its player has shouted."""
        return next((window for window in self.windows.values() if window.shut is None), None)
