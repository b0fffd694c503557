"""Who owes a MAUMAU, and what a denunciation is worth (rules 13 to 17)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from msgspec import Struct, structs

from maumau.engine.events import Event, WindowOpened, WindowShut
from maumau.engine.rules import Foul


class Fate(StrEnum):
    """What became of a player who came down to one card."""

    SILENT = "silent"
    SHOUTED = "shouted"
    CAUGHT = "caught"
    ESCAPED = "escaped"


class Window(Struct, frozen=True):
    """From the move that left `who` one card to the one that was the deadline, numbered from 0."""

    who: str
    opened: int
    shut: int | None = None
    fate: Fate = Fate.SILENT
    played_since: bool = False


@dataclass(slots=True)
class Silence:
    denounceable: str | None = None
    may_shout: str | None = None
    windows: Mapping[str, Window] = field(default_factory=dict)
    """Replaced and never changed, so that copies and views can share it."""
    _pending: str | None = None
    """Whose window has not met its deadline."""

    def on_discard(self, who: str, left: int, at: int, events: list[Event]) -> None:
        self.on_deadline(at, events)
        if left == 1:
            self.denounceable = self.may_shout = self._pending = who
            self.windows = {**self.windows, who: Window(who, at)}
            events.append(WindowOpened(who))
        elif who in self.windows:
            self._note(who, played_since=True)

    def on_draw(self) -> None:
        self.may_shout = None

    def on_deadline(self, at: int, events: list[Event]) -> None:
        """The next player has discarded, passed or paid a debt."""
        if self._pending is not None:
            self._note(self._pending, shut=at)
            self._pending = None
            if self.denounceable is not None:
                events.append(WindowShut(self.denounceable))
                self._settle(self.denounceable, Fate.ESCAPED)

    def shout(self, who: str) -> bool:
        """Whether the shout counts."""
        counts = who == self.may_shout
        if counts:
            self._settle(who, Fate.SHOUTED)
        return counts

    def denounce(self, who: str, target: str) -> tuple[str, Foul]:
        """Who is punished, and for what."""
        if target == self.denounceable:
            self._settle(target, Fate.CAUGHT)
            return target, Foul.MISSED_SHOUT
        window = self.windows.get(target)
        late = window and window.fate is Fate.ESCAPED and not window.played_since
        return who, Foul.LATE_DENUNCIATION if late else Foul.WRONG_DENUNCIATION

    def copy(self) -> "Silence":
        return replace(self)

    def _settle(self, who: str, fate: Fate) -> None:
        self.denounceable = self.may_shout = None
        self._note(who, fate=fate)

    def _note(self, who: str, **news: object) -> None:
        self.windows = {**self.windows, who: structs.replace(self.windows[who], **news)}
