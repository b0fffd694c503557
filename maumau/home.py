"""Where `app.py`, its settings, `lessons/` and `scenarios/` are: in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
