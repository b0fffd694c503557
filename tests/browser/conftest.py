import pytest
from playwright.sync_api import sync_playwright

from tests.browser.learner import PHONE, Learner, new_context
from tests.browser.server import Server, launch_chromium


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def own_server():
    """A server that the test may kill and restart."""
    with Server() as running:
        yield running


@pytest.fixture(params=["en", "pt"])
def language(request):
    return request.param


@pytest.fixture
def newcomer(browser, server):
    """Makes learners with empty browsers. An error in their page or server fails the test."""
    made = []

    def make(language="en", size=PHONE, *, at=server, **options):
        learner = Learner(new_context(browser, language, size, **options), at.url, language)
        made.append((learner, at))
        return learner

    yield make
    for learner, _ in made:
        learner.context.close()
    for learner, visited in made:
        assert learner.errors == []
        printed = visited.output() if isinstance(visited, Server) else ""
        assert "Traceback" not in printed, printed
