"""What the pages that hang from Quiz share: the ways between them, and a row of results."""

from collections.abc import Sequence

from maumau.text import Words
from maumau.ui.kit import Node, el, icon, link, tabs
from maumau.ui.runtime.visit import href

_SECTIONS = {
    "questions": href("quiz"),
    "daily": href("daily"),
    "sprint": href("sprint"),
    "topics": href("quiz", view="topics"),
    "refresher": href("quiz", view="review"),
    "exam": href("exam"),
}
_ICONS = {"daily": "sun", "sprint": "bolt"}


def sections(words: Words, here: str) -> Node:
    links = {to: words(f"quiz.{name}") for name, to in _SECTIONS.items()}
    return tabs(words("quiz.sections"), links, _SECTIONS.get(here, ""))


def other_sections(words: Words) -> Node:
    """Over a question there is room for one slim line."""
    links = [
        link([name in _ICONS and icon(_ICONS[name]), words(f"quiz.{name}")], to, look="quiet")
        for name, to in _SECTIONS.items()
        if name != "questions"
    ]
    return el("nav.sections", links, aria_label=words("quiz.sections"))


def pips(label: str, results: Sequence[bool], total: int) -> Node:
    """A tick or a cross for each result, and a blank for each still to come."""
    drawn = [el("i.right", icon("check")) if ok else el("i.wrong", icon("close")) for ok in results]
    blanks = [el("i") for _ in range(total - len(results))]
    return el("span.pips", drawn, blanks, role="img", aria_label=label)
