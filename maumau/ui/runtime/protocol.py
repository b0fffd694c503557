"""What goes over the line. `scripts/write_protocol.py` declares the same for the JavaScript."""

from typing import Any, Literal

import msgspec

from maumau.text import Language
from maumau.ui.kit.nodes import Node
from maumau.ui.runtime.visit import Download


class Hello(msgspec.Struct):
    url: str
    locale: str
    stored: dict[str, str]
    fresh: bool
    """True when the page has just loaded, false when it is only reconnecting."""


class Step(msgspec.Struct):
    """An action in the browser's queue."""

    n: int
    do: str
    values: dict[str, Any] = {}
    quiet: bool = False
    """Sent by the clock or the storage, not by the learner: notices stay up."""


class Request(msgspec.Struct):
    session: str
    queue: list[Step]
    heard: int = 0
    """The last reply that the browser took in."""
    seen: dict[str, int] = {}
    can_save: bool = True
    hello: Hello | None = None


class Redirect(msgspec.Struct):
    url: str
    how: Literal["push", "replace"]


class Greeting(msgspec.Struct):
    """The reply to a browser that has not said hello to this server."""

    session: str
    serial: int
    style: str


class Answer(msgspec.Struct):
    session: str
    serial: int
    ack: int
    page: Node
    language: Language
    writes: dict[str, str | None]
    downloads: list[Download]
    redirect: Redirect | None
