"""The saved moments, each with what tells it from the others."""

from collections.abc import Iterable

from maumau.coach.moments import Moment
from maumau.text import Words
from maumau.ui.kit import Node, cards, el, icon, link
from maumau.ui.runtime.visit import href


def moment_list(words: Words, moments: Iterable[Moment]) -> Node:
    def entry(moment: Moment) -> Node:
        when = moment.day
        day = words("review.day", day=when.day, month=when.month) if when else None
        about = (moment.mark.target, words("review.move", n=moment.mark.step), day)
        label = el(
            "span", el("strong", moment.title(words)), el("small", " · ".join(filter(None, about)))
        )
        parts = (cards(words, [moment.card], small=True), label, icon("next"))
        return el("li", link(parts, href("review", moment=moment.key)))

    return el("div.review", el("ul.entries", map(entry, moments)))
