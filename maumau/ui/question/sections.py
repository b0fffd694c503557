"""The ways between the pages that hang from Quiz."""

from maumau.text import Words
from maumau.ui.kit import Node, el, heading, link, row, tabs
from maumau.ui.runtime.visit import href

_SECTIONS = {
    "questions": href("quiz"),
    "topics": href("quiz", view="topics"),
    "review": href("quiz", view="review"),
    "exam": href("exam"),
}


def sections(words: Words, here: str) -> Node:
    links = {to: words(f"quiz.{name}") for name, to in _SECTIONS.items()}
    return tabs(words("quiz.sections"), links, _SECTIONS.get(here, ""))


def title_with_sections(words: Words, title: str) -> Node:
    """Over a question there is room for one line, so its title takes the place of its tab."""
    others = [name for name in _SECTIONS if name != "questions"]
    links = [link(words(f"quiz.{name}"), _SECTIONS[name], look="quiet") for name in others]
    menu = el("nav.sections", links, aria_label=words("quiz.sections"))
    return row(heading(title), menu, look="spread.tight")
