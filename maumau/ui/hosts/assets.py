"""The files that a browser needs from either host: modules, styles, fonts and icons."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from maumau.ui.runtime.style import style_sheet

_UI = Path(__file__).parents[1]
FONTS = _UI / "web" / "fonts"
OPENING = _UI / "hosts" / "opening"


def shared_assets() -> dict[str, bytes]:
    """Each file by its path under `ui/`, so that modules find each other as they do on disk."""
    paths = [
        *(_UI / "web").rglob("*.js"),
        *FONTS.iterdir(),
        *OPENING.glob("*.png"),
        OPENING / "icon.svg",
    ]
    return {"style.css": style_sheet().encode(), **read_assets(*sorted(paths))}


def read_assets(*paths: Path) -> dict[str, bytes]:
    return {path.relative_to(_UI).as_posix(): path.read_bytes() for path in paths}


def digest(files: Mapping[str, bytes]) -> str:
    """A name that changes with any of `files`. What is served under it can be cached for ever."""
    whole = sha256()
    for name, content in sorted(files.items()):
        whole.update(name.encode() + sha256(content).digest())
    return whole.hexdigest()[:12]
