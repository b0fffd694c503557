"""How often anybody may do what. The store does the counting, so every replica agrees."""

from dataclasses import dataclass

from maumau.rooms.errors import RoomError
from maumau.rooms.people import Caller
from maumau.rooms.stores.contract import HOUR, MINUTE, Store

CLASS = 100
"""An address may do what this many browsers may, so that a class behind one is never refused."""


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    most: int
    """For one browser, within `span`."""
    span: int
    refusal: str

    def check(self, store: Store, caller: Caller, now: int) -> None:
        """Raise `RoomError` if the caller, or their address, has none left."""
        if any(store.count(name, now) >= most for name, most in self._lists(caller)):
            raise RoomError(self.refusal, n=self.span // MINUTE)

    def spend(self, store: Store, caller: Caller, what: str, now: int) -> None:
        """The same `what` counts once."""
        for name, _ in self._lists(caller):
            store.note(name, what, now, now + self.span)

    def _lists(self, caller: Caller) -> list[tuple[str, int]]:
        shared = [(f"{self.name}@{caller.address}", self.most * CLASS)] if caller.address else []
        return [(f"{self.name}/{caller.who}", self.most), *shared]


WRONG_CODES = Limit("wrong", 15, 10 * MINUTE, "rooms.too-many-codes")
NEW_ROOMS = Limit("opened", 60, HOUR, "rooms.too-many-rooms")
ACTIONS = Limit("actions", 300, MINUTE, "rooms.too-fast")

ROOMS_AN_HOUR = 50_000
"""For the whole store."""
