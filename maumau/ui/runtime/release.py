"""A name for the code that a browser runs. A tab that hears another name loads itself again."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from maumau.ui.runtime.style import style_sheet


@cache
def release() -> str:
    modules = sorted((Path(__file__).parents[1] / "web").rglob("*.js"))
    code = b"".join([style_sheet().encode(), *(path.read_bytes() for path in modules)])
    return sha256(code).hexdigest()[:12]
