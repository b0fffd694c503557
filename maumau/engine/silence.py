"""Who owes a MAUMAU, and what a denunciation is worth (rules 13 to 17)."""

from dataclasses import dataclass, replace

from maumau.engine.events import Event, WindowOpened, WindowShut
from maumau.engine.rules import Foul


@dataclass(slots=True)
class Silence:
    denounceable: str | None = None
    may_shout: str | None = None
    escaped: frozenset[str] = frozenset()
    """Those who missed a shout, went unpunished, and have not discarded since."""

    def on_discard(self, who: str, left: int, log: list[Event]) -> None:
        self.on_deadline(log)
        if who in self.escaped:
            self.escaped -= {who}
        if left == 1:
            self.denounceable = self.may_shout = who
            log.append(WindowOpened(who))

    def on_draw(self) -> None:
        self.may_shout = None

    def on_deadline(self, log: list[Event]) -> None:
        """The next player has discarded, passed or paid a debt."""
        if self.denounceable is not None:
            log.append(WindowShut(self.denounceable))
            self.escaped |= {self.denounceable}
            self._settle()

    def shout(self, who: str) -> bool:
        """Whether the shout counts."""
        counts = who == self.may_shout
        if counts:
            self._settle()
        return counts

    def denounce(self, who: str, target: str) -> tuple[str, Foul]:
        """Who is punished, and for what."""
        if target == self.denounceable:
            self._settle()
            return target, Foul.MISSED_SHOUT
        return who, Foul.LATE_DENUNCIATION if target in self.escaped else Foul.WRONG_DENUNCIATION

    def copy(self) -> "Silence":
        return replace(self)

    def _settle(self) -> None:
        self.denounceable = self.may_shout = None
