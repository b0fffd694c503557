"""Where the rooms' logs are kept: SQLite on one machine, Redis or Valkey for several."""

import os
from pathlib import Path

from maumau.rooms.stores.contract import Store, StoreError

PLACE = "MAUMAU_ROOMS"
"""The environment variable that names the store: a path, or an address such as `redis://…`."""


def store_at(place: str) -> Store:
    """The store that `place` names, or the user's own if it is empty. Nothing is opened yet.

    The imports are here because the edition that runs in a browser has none of these packages.
    """
    if "://" in place:
        from maumau.rooms.stores.redis import RedisStore

        return RedisStore(place)

    from platformdirs import user_data_path

    from maumau.rooms.stores.sqlite import SqliteStore

    path = Path(place).expanduser() if place else user_data_path("maumau", appauthor=False)
    is_folder = not place or place.endswith(("/", os.sep)) or os.path.isdir(path)  # noqa: PTH112
    return SqliteStore(path / "rooms.sqlite" if is_folder else path)


__all__ = ["PLACE", "Store", "StoreError", "store_at"]
