"""A table of friends: `deeds` is what its log holds, `state` what they add up to, and
`decisions` which of them follow from what somebody asks.
"""

from collections.abc import Mapping

from maumau.rooms.keeper import Kind
from maumau.rooms.stores.contract import DAY
from maumau.rooms.table import decisions
from maumau.rooms.table.deeds import Arranged, Deed, Sat, Setup
from maumau.rooms.table.state import Table

TABLE: Kind[Table, Deed] = Kind(
    "room", Deed, Table(), Table.after, Table.knows, kept=DAY, longest=20_000
)


def opening(people: Mapping[str, str], setup: Setup, *, dealt: bool = False) -> list[Deed]:
    """The first deeds of a table with these names seated, by `who`. The first one is its host."""
    table, deeds = Table(), list[Deed]([Arranged(setup)])
    table = table.after(deeds[0], 0)
    for who, name in people.items():
        deeds.append(Sat(who, decisions.free_name(table, name)))
        table = table.after(deeds[-1], 0)
    return [*deeds, decisions.deal(table)] if dealt else deeds


__all__ = ["TABLE", "Deed", "Setup", "Table", "opening"]
