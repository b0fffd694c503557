"""A table of friends, each on their own phone."""

from maumau.rooms.errors import RoomError
from maumau.rooms.stores import StoreError
from maumau.ui.kit import Node
from maumau.ui.pages.room import actions, door, live, lobby, score
from maumau.ui.pages.room.errand import way_back
from maumau.ui.pages.room.guest import guest_of
from maumau.ui.rooms.access import code_in
from maumau.ui.rooms.trouble import trouble
from maumau.ui.runtime.visit import Visit


def opened(visit: Visit) -> None:
    if code_in(visit):
        actions.arrive(visit)


def draw(visit: Visit) -> Node:
    try:
        if not code_in(visit):
            return door.draw(visit)
        guest = guest_of(visit)
    except (RoomError, StoreError) as error:
        return trouble(visit, error)
    if guest.table.play is None:
        return lobby.draw(guest)
    return score.draw(guest) if guest.at_the_score else live.draw(guest)


__all__ = ["draw", "opened", "way_back"]
