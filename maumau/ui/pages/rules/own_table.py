"""A guest's first screen: what differs at this table, its lesson, and ways to pass it on."""

from maumau.house.differences import Difference, differences, kings, minutes, notes, own_lesson
from maumau.house.rules import House
from maumau.text import Words
from maumau.ui.kit import (
    Child,
    Node,
    badge,
    cards,
    copy_button,
    el,
    fold,
    heading,
    icon,
    link,
    notice,
    page,
    panel,
    qr_code,
    row,
    text,
)
from maumau.ui.pages.learn.progress import progress_of
from maumau.ui.pages.rules.own_lesson import to_drill
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.house import house_address, table_house

_LONGEST_QR = 900
"""A longer link makes dots too small for a phone's camera."""


def own_table(visit: Visit) -> Node:
    words, house = visit.words, table_house(visit)
    changed = differences(words, house)
    return page(
        el(
            "section.panel.own-table",
            heading(house.title or words("rules.table.title")),
            text(words("rules.table.lead" if changed else "rules.table.lead-same"), look="lead"),
            el("ul", [_line(words, each) for each in changed or kings(words, house.rules)]),
            _agreed(words, house),
        ),
        _ways_in(visit, house),
        text(words("rules.table.in-force"), look="muted"),
        _share(visit, house),
        row(
            link(words("rules.table.change"), href("rules", view="house"), look="plain"),
            link(words("rules.all"), href("rules"), look="plain"),
            look="fill",
        ),
        key="rules-table",
        look="rules",
    )


def _line(words: Words, difference: Difference) -> Node:
    topic, _, rest = difference.clause.text.partition(": ")
    return el(
        "li",
        cards(words, [difference.card]) if difference.card else el("span.cards", icon("info")),
        el(
            "div",
            text(el("b", topic), " ", badge(words, difference.clause.source)),
            rest and text(rest[0].upper() + rest[1:]),
        ),
    )


def _agreed(words: Words, house: House) -> Child:
    lines = notes(house)
    return bool(lines) and el(
        "div.agreed",
        heading(words("rules.agreed"), " ", badge(words, lines[0].source), level=2),
        el("ul", [el("li", line.text) for line in lines]),
        text(words("rules.agreed-note"), look="muted"),
    )


def _ways_in(visit: Visit, house: House) -> Child:
    words, lesson, progress = visit.words, list(own_lesson(house.rules)), progress_of(visit)
    left = [id_ for id_ in lesson if not progress.stars(id_)]
    if not left:
        practise = link(words("rules.practise"), href("practice"), look="primary")
        again = link(words("rules.table.again"), to_drill(lesson[0]), look="plain")
        return notice(words("rules.table.ready"), tone="good"), row(practise, again, look="fill")
    if done := len(lesson) - len(left):
        label = words("rules.table.go-on", done=done, total=len(lesson))
    else:
        label = words("rules.table.learn", n=minutes(len(lesson)))
    return row(
        link([icon("play"), label], to_drill(left[0]), look="primary"),
        link(words("rules.table.newcomer"), href("learn"), look="plain"),
        look="fill",
    )


def _share(visit: Visit, house: House) -> Node:
    words, url = visit.words, house_address(visit, house)
    return panel(
        heading(words("rules.table.share"), level=2),
        text(words("rules.table.share-lead")),
        row(copy_button(words("rules.copy"), words("rules.copied"), url), look="fill"),
        fold(
            words("rules.qr"),
            len(url) <= _LONGEST_QR and qr_code(words("rules.qr"), url),
            el("code.house-link", url),
        ),
        key="share",
    )
