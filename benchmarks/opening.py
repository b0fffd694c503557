"""From opening a link to a card that can be played."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser

from benchmarks.browsing import baseline_server, chromium, visitor
from benchmarks.rows import Row, times
from maumau.content.course import course
from tests.browser.server import Server

VISITS = 5


def measure() -> Iterator[Row]:
    first = next(iter(course().scenarios))
    with chromium() as browser:
        with Server() as server:
            ours = _opening(browser, server, f"learn?scenario={first}")
        with baseline_server() as server:
            theirs = _opening(browser, server, "")
    name = "Open the page → first playable card, median"
    yield times(name, ours, theirs, "that page's button painted", 1.5)


def _opening(browser: Browser, server: Server, link: str) -> float:
    """Each visitor has an empty cache. One more goes first, to warm the server."""
    waits: list[float] = []
    for _ in range(1 + VISITS):
        with visitor(browser, server) as learner:
            learner.page.goto(f"{server.url}/{link}")
            waits.append(learner.page.wait_for_function("stopwatch.opened").json_value())
    return median(waits[1:])
