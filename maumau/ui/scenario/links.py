"""Addresses within the course."""

from maumau.ui.runtime.visit import href

QUICK = "quick"

MAP = href("learn")
QUICK_PATH = href("learn", path=QUICK)
QUICK_END = href("learn", path=QUICK, end=1)


def to_scenario(scenario: str, *, quick: bool = False) -> str:
    return href("learn", scenario=scenario, path=QUICK if quick else None)


def to_lesson(lesson: str, *, end: bool = False) -> str:
    return href("learn", lesson=lesson, end=1 if end else None)


def to_chapter(number: int) -> str:
    return href("learn", path=QUICK, chapter=number)
