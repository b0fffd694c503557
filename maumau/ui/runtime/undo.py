"""One undo for every destructive action: the tab keeps the stored texts that it replaced."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from secrets import token_hex
from typing import Annotated
from zlib import crc32

from msgspec import Meta

from maumau.saving.stored import Stored
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.visit import TOOL_KEY, Visit

_MOST_CHANGES = 10
_MOST_CHARACTERS = 1_500_000
_RECENT = timedelta(minutes=2)


@dataclass(frozen=True, slots=True)
class Undoable:
    id: str
    label: dict[str, str]
    """What was done, in each language."""
    link: str
    """Where it was done."""
    routes: tuple[str, ...]
    when: Annotated[datetime, Meta(tz=True)]
    size: int
    outcome: int
    """A checksum of what it left in the lasting storage."""


CHANGES = Stored("undo", tuple[Undoable, ...], private=True)
REPLACED = Stored("undo-replaced", dict[str, str | None], private=True)
"""One for each change, apart from the list, so that it travels only when it is put back."""


def changes_here(visit: Visit) -> list[Undoable]:
    """What can be undone from this page, the latest first."""
    return [change for change in _changes(visit) if visit.route in change.routes]


def offer_again(visit: Visit) -> None:
    """A reload is the first thing that people try when their work has vanished."""
    visit.offers_undo = any(visit.now - each.when < _RECENT for each in changes_here(visit))


def record(before: Visit, visit: Visit) -> None:
    """Keep what an action replaced, if it called `Visit.undoable`."""
    label, visit.undo_label = visit.undo_label, None
    if label is None:
        return
    replaced = {
        key: text
        for key in visit.storage.unsent
        if key != TOOL_KEY
        and not key.startswith(f"session/{CHANGES.name}")
        and (text := before.storage.text(key)) != visit.storage.text(key)
    }
    if not replaced:
        return
    change = Undoable(
        id=token_hex(4),
        label=label,
        link=before.link,
        routes=(before.route, visit.route),
        when=visit.now,
        size=sum(len(text or "") for text in replaced.values()),
        outcome=_checksum(visit, replaced),
    )
    visit.storage.write(_key(change), REPLACED, replaced)
    kept = [change, *_changes(visit)]
    while len(kept) > _MOST_CHANGES or sum(each.size for each in kept[1:]) > _MOST_CHARACTERS:
        visit.storage.put(_key(kept.pop()), None)
    visit.write(CHANGES, tuple(kept), tab=True)
    visit.offers_undo = True
    visit.told += 1


@action("shell.undo")
def undo(visit: Visit, change: str) -> None:
    chosen = next((each for each in _changes(visit) if each.id == change), None)
    if chosen is None:
        return
    replaced = visit.storage.read(_key(chosen), REPLACED) or {}
    if replaced and _checksum(visit, replaced) != chosen.outcome:
        # Work done since is about to be replaced in its turn.
        visit.undoable("shell.undone-over")
    elif replaced:
        visit.tell(visit.words("shell.undone"), "good")
    for key, text in {**replaced, _key(chosen): None}.items():
        visit.storage.put(key, text)
    visit.write(CHANGES, tuple(c for c in _changes(visit) if c is not chosen) or None, tab=True)
    if chosen.link != visit.link:
        visit.go(chosen.link)


def _changes(visit: Visit) -> tuple[Undoable, ...]:
    return visit.read(CHANGES, tab=True) or ()


def _key(change: Undoable) -> str:
    return f"session/{REPLACED.name}.{change.id}"


def _checksum(visit: Visit, keys: dict[str, str | None]) -> int:
    lasting = [visit.storage.text(key) for key in sorted(keys) if key.startswith("local/")]
    return crc32(repr(lasting).encode())
