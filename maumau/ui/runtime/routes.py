"""The routes, and the page behind each."""

from importlib import import_module
from types import ModuleType

HOME_ROUTE = "learn"

# Each route, and the entry of the menu that it belongs to.
ROUTES = {
    "learn": "learn",
    "workshop": "learn",
    "class": "learn",
    "files": "learn",
    "quiz": "quiz",
    "daily": "quiz",
    "sprint": "quiz",
    "exam": "quiz",
    "results": "quiz",
    "practice": "practice",
    "review": "practice",
    "room": "practice",
    "rules": "rules",
    "referee": "rules",
    "score": "score",
}


def page_at(route: str) -> ModuleType:
    """The module with the route's `draw(visit)` and, if it needs one, `opened(visit)`."""
    return import_module(f"maumau.ui.pages.{'classroom' if route == 'class' else route}")


def load_every_page() -> None:
    """Pages declare their actions, stored formats and the files they take as they are imported."""
    for route in ROUTES:
        page_at(route)
