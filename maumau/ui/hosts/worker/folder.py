"""The folder that a site is written to. A build removes only files that an earlier build wrote."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from maumau.content import ContentError

_LEDGER = ".maumau-site.json"


def written_before(folder: Path) -> list[str]:
    """The files of the last build. Raise `ContentError` if the folder is somebody else's.

    A new folder may hold hidden files, such as `.git`.
    """
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise ContentError("build.not-a-folder", file=str(folder))
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode((folder / _LEDGER).read_bytes(), type=list[str])
    if others := sorted(path.name for path in folder.iterdir() if not path.name.startswith(".")):
        raise ContentError("build.not-ours", file=str(folder), name=others[0])
    return []


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    before = written_before(folder)
    for name in files.keys() - before:
        if (folder / name).exists() and not name.startswith("."):
            raise ContentError("build.in-the-way", file=str(folder / name))
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a build that is cut short leaves a folder that the next one knows.
    _list(folder, {*before, *files})
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in set(before) - files.keys():
        _remove(folder.resolve(), name)
    _list(folder, files)


def _list(folder: Path, names: Iterable[str]) -> None:
    (folder / _LEDGER).write_text(json.dumps(sorted(names), indent=1), "utf-8")


def _remove(folder: Path, name: str) -> None:
    """Remove a file inside `folder`, and the folders that this leaves empty."""
    path = (folder / name).parent.resolve() / Path(name).name
    if not (path.is_relative_to(folder) and path.is_file()):
        return
    path.unlink()
    while (path := path.parent) != folder and not any(path.iterdir()):
        path.rmdir()
