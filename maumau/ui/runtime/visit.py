"""All that a page knows of the person in front of it."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from secrets import randbelow, token_hex
from typing import Literal, TypeVar
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from maumau.saving.stored import Stored
from maumau.text import Language, Words
from maumau.ui.runtime.routes import HOME_ROUTE, ROUTES
from maumau.ui.runtime.storage import Storage

T = TypeVar("T")

Tone = Literal["info", "good", "bad", "warn"]


@dataclass(frozen=True, slots=True)
class Preferences:
    language: Language | None = None
    sort: Literal["dealt", "suit", "rank"] = "dealt"
    sound: bool = False
    calm: bool = False
    """Reduced motion, even if the system does not ask for it."""


PREFERENCES = Stored("preferences", Preferences)


def href(route: str, /, **params: object) -> str:
    """A link to a route. It is relative, so it also works under a proxy's base path."""
    query = urlencode({key: value for key, value in params.items() if value is not None}, safe="/")
    return f"{route}?{query}" if query else route


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    text: str
    id: str = field(default_factory=token_hex)
    """Lets the browser save the file once, however often a reply repeats it."""


@dataclass(slots=True)
class Visit:
    storage: Storage
    locale: str
    url: str = ""
    route: str = HOME_ROUTE
    params: dict[str, str] = field(default_factory=dict)
    can_save: bool = True
    seen: dict[str, int] = field(default_factory=dict)
    """For each table on the screen, how many moves it shows."""
    tool: str | None = None
    """Which of the table's sheets is open."""
    notices: list[tuple[Tone, str]] = field(default_factory=list)
    """Shown above the page until the learner's next action."""
    told: int = 0
    """How many notices there have been, so that a repeated one is shown anew."""
    downloads: list[Download] = field(default_factory=list)
    redirect: Literal["push", "replace"] | None = None

    @property
    def preferences(self) -> Preferences:
        return self.read(PREFERENCES) or Preferences()

    @property
    def words(self) -> Words:
        return Words(self.preferences.language or Language.for_locale(self.locale))

    @property
    def now(self) -> datetime:
        return datetime.now(UTC)

    def new_seed(self) -> int:
        """The only chance in a page: whatever it deals follows from a seed that it stores."""
        return randbelow(10**9)

    def read(self, stored: Stored[T], *, tab: bool = False) -> T | None:
        """What the browser holds, or None. With `tab`, the value belongs to this tab alone."""
        return self.storage.read(_key(stored.name, tab), stored)

    def write(self, stored: Stored[T], value: T | None, *, tab: bool = False) -> None:
        """Keep `value` in the browser; None removes it."""
        self.storage.write(_key(stored.name, tab), stored, value)

    def tell(self, text: str, tone: Tone = "info") -> None:
        self.notices.append((tone, text))
        self.told += 1

    def download(self, name: str, text: str) -> None:
        self.downloads.append(Download(name, text))

    def address(self, link: str) -> str:
        """The whole URL of an `href`, to share."""
        return urljoin(self.url, link)

    def go(self, link: str, *, replace: bool = False) -> None:
        """Move to an `href`. With `replace`, the Back button skips the page being left."""
        self.arrive(self.address(link))
        self.redirect = "replace" if replace else "push"

    def arrive(self, url: str) -> None:
        parts = urlsplit(url)
        route = parts.path.rstrip("/").rpartition("/")[2]
        self.url = url
        self.route = route if route in ROUTES else HOME_ROUTE
        self.params = dict(parse_qsl(parts.query))


def _key(name: str, tab: bool) -> str:
    return f"{'session' if tab else 'local'}/{name}"
