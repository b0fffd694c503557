"""Versioned JSON for all that is kept in a browser or exported from it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from maumau.text import Words

T = TypeVar("T")

SIZE_LIMIT = 5_000_000

FORMATS: "dict[str, Stored[Any]]" = {}
"""Every format that has been declared so far, by name."""


class UnreadableError(ValueError):
    """Stored data that cannot be used: `damaged`, `newer`, `other-kind` or `too-large`."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause, self.detail = cause, detail

    def explain(self, words: Words) -> str:
        detail = self.detail
        if isinstance(self.__cause__, json.JSONDecodeError):
            detail = words("stored.not-json", line=self.__cause__.lineno, at=self.__cause__.colno)
        return words(f"stored.{self.cause}", detail=detail)


class _Envelope(msgspec.Struct):
    maumau: str
    format: Annotated[int, msgspec.Meta(ge=1)]
    data: object = None


@dataclass(frozen=True)
class Stored(Generic[T]):
    """One kind of data, written as `{"maumau": name, "format": version, "data": …}`.

    `shape` is an immutable type that msgspec can convert, such as a frozen dataclass. A
    `ValueError` from its `__post_init__` marks the data as damaged. `merge` joins what two tabs
    wrote, or an import with what is here; without it, the later writer wins.

    A shape may gain a field with a default. Any other change needs one more of the `upgrades`:
    the first turns the plain JSON data of format 1 into that of format 2, and so on.

    The file with everything that a browser holds leaves out a `private` format: a secret, or what
    makes sense only in this browser.
    """

    name: str
    shape: type[T]
    merge: Callable[[T, T], T] | None = None
    upgrades: tuple[Callable[[Any], object], ...] = ()
    private: bool = False

    def __post_init__(self) -> None:
        FORMATS[self.name] = self

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def upgraded(self, data: object, version: int) -> object:
        """The plain `data` of an earlier `version`, as this one writes it."""
        for upgrade in self.upgrades[version - 1 :]:
            try:
                data = upgrade(data)
            except (LookupError, TypeError, AttributeError) as error:
                raise ValueError(f"not in format {version}") from error
        return data

    def dump(self, value: T) -> str:
        return msgspec.json.encode(_Envelope(self.name, self.version, value)).decode()

    def load(self, text: str) -> T:
        if len(text) > SIZE_LIMIT:
            raise UnreadableError("too-large", f"{SIZE_LIMIT // 10**6} MB")
        try:
            envelope = msgspec.convert(json.loads(text), _Envelope)
            if "\\ud" in text.lower():  # Half a surrogate pair could never be written again.
                msgspec.json.encode(envelope)
            if envelope.maumau != self.name:
                raise UnreadableError("other-kind", envelope.maumau[:40])
            if envelope.format > self.version:
                raise UnreadableError("newer", str(envelope.format))
            data = self.upgraded(envelope.data, envelope.format)
            return msgspec.convert(data, self.shape, str_keys=True)
        except UnreadableError:
            raise
        except (msgspec.ValidationError, ValueError, RecursionError) as error:
            raise UnreadableError("damaged", str(error)[:200]) from error
