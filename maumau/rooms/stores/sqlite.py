"""The store in one file, which the replicas of one machine can share."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from maumau.rooms.stores.contract import CODE_KEPT, MINUTE, Change, Log, StoreError

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, version INT, expires INT, change INT, loud_change INT
);
CREATE INDEX IF NOT EXISTS by_change ON rooms (change);
CREATE INDEX IF NOT EXISTS by_expiry ON rooms (expires);
CREATE TABLE IF NOT EXISTS entries (code TEXT, n INT, entry BLOB, PRIMARY KEY (code, n));
CREATE TABLE IF NOT EXISTS notes (name TEXT, member TEXT, until INT, PRIMARY KEY (name, member));
"""
_LAST_CHANGE = "(SELECT coalesce(max(change), 0) FROM rooms)"
_BUSY_SECONDS = 5
_POLL_SECONDS = 0.02
"""SQLite cannot call back, so this is how late another process's append can be heard."""


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._changed = threading.Event()
        self._swept = 0

    def append(
        self, code: str, version: int, entry: bytes, now: int, expires: int, loud: bool = True
    ) -> bool:
        with self._transaction(now, write=True) as db:
            if version == 0:
                db.execute("INSERT OR IGNORE INTO rooms VALUES (?, 0, ?, 0, 0)", (code, expires))
            claimed = db.execute(
                f"UPDATE rooms SET version = version + 1, expires = ?, change = {_LAST_CHANGE} + 1"
                " WHERE code = ? AND version = ? AND expires > ? AND (version > 0 OR change = 0)",
                (expires, code, version, now),
            ).rowcount
            if claimed:
                db.execute("INSERT INTO entries VALUES (?, ?, ?)", (code, version, entry))
            if claimed and loud:
                db.execute("UPDATE rooms SET loud_change = change WHERE code = ?", (code,))
        self._changed.set()
        return bool(claimed)

    def read(self, code: str, start: int, now: int) -> Log | None:
        with self._transaction(now) as db:
            room = db.execute("SELECT expires FROM rooms WHERE code = ?", (code,)).fetchone()
            if room is None:
                return None
            query = "SELECT entry FROM entries WHERE code = ? AND n >= ? ORDER BY n"
            rows = db.execute(query, (code, start)) if room[0] > now else ()
            return Log([entry for (entry,) in rows], room[0])

    def delete(self, code: str, now: int) -> None:
        with self._transaction(now, write=True) as db:
            db.execute("DELETE FROM entries WHERE code = ?", (code,))
            db.execute(
                f"UPDATE rooms SET version = 0, expires = ?, change = {_LAST_CHANGE} + 1"
                " WHERE code = ?",
                (now, code),
            )
        self._swept = 0  # The next sweep takes the entries out of the write-ahead log too.
        self._changed.set()

    def changes(self) -> Iterator[Change | None]:
        with self._transaction() as db:
            [heard] = db.execute(f"SELECT {_LAST_CHANGE}").fetchone()
        query = (
            "SELECT change, code, version, version = 0 OR loud_change > :heard"
            " FROM rooms WHERE change > :heard ORDER BY change"
        )
        while True:
            yield None
            for _ in range(round(1 / _POLL_SECONDS)):
                self._changed.wait(_POLL_SECONDS)
                self._changed.clear()
                with self._transaction() as db:
                    rows = db.execute(query, {"heard": heard}).fetchall()
                for change, code, version, loud in rows:
                    heard = change
                    yield Change(code, version, bool(loud))

    def note(self, name: str, member: str, now: int, until: int) -> None:
        with self._transaction(now, write=True) as db:
            db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", (name, member, until))

    def noted(self, name: str, now: int) -> set[str]:
        with self._transaction(now) as db:
            query = "SELECT member FROM notes WHERE name = ? AND until > ?"
            return {member for (member,) in db.execute(query, (name, now))}

    def count(self, name: str, now: int) -> int:
        with self._transaction(now) as db:
            query = "SELECT count(*) FROM notes WHERE name = ? AND until > ?"
            return int(db.execute(query, (name, now)).fetchone()[0])

    @contextmanager
    def _transaction(self, now: int = 0, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                db = self._connection = self._connection or self._connect()
                if now >= self._swept + MINUTE:
                    _sweep(db, now)
                    self._swept = now
                with db:
                    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    yield db
            except (sqlite3.Error, OSError) as error:
                if self._connection:
                    self._connection.close()
                self._connection = None
                raise StoreError(f"{self._path}: {error}") from error

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._path.exists():
            self._path.touch(0o600)  # It holds the seeds of rounds in play.
        db = sqlite3.connect(
            self._path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            db.executescript(_SCHEMA)
        except sqlite3.Error:
            db.close()
            raise
        return db


def _sweep(db: sqlite3.Connection, now: int) -> None:
    """Erase what has expired. The latest change stays, since the next is numbered from it."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        expired = "rooms WHERE expires <= ? AND version > 0"
        db.execute(f"DELETE FROM entries WHERE code IN (SELECT code FROM {expired})", (now,))
        db.execute("UPDATE rooms SET version = 0 WHERE expires <= ? AND version > 0", (now,))
        forgotten = f"DELETE FROM rooms WHERE expires <= ? AND change < {_LAST_CHANGE}"
        db.execute(forgotten, (now - CODE_KEPT,))
        db.execute("DELETE FROM notes WHERE until <= ?", (now,))
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
