"""Who is at the table: names corrected, and friends who come and go."""

from maumau.score.evening import EVENING, Evening
from maumau.score.sheet import LONGEST_NAME
from maumau.text import Words
from maumau.text.words import one_line
from maumau.ui.kit import (
    Node,
    button,
    el,
    field,
    form,
    heading,
    icon,
    link,
    page,
    panel,
    select,
    submit,
    text,
)
from maumau.ui.pages.score.changes import change_evening
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.visit import Visit, href

_NAME = {"maxlength": LONGEST_NAME, "autocapitalize": "words"}


@action("score.rename")
def rename(visit: Visit, names: list[str]) -> None:
    before = evening.matches[-1].players if (evening := visit.read(EVENING)) else ()
    new = dict(zip(before, map(one_line, names), strict=False))
    if len(names) == len(before) and tuple(new.values()) != before:
        change_evening(visit, lambda evening: evening.renamed(new))
        visit.undoable("score.renamed")


@action("score.seat")
def seat(visit: Visit, chair: int, here: bool) -> None:
    """By its number, since the name on a chair may have just been corrected."""

    def seated(evening: Evening) -> Evening:
        sheet = (evening := evening.at_latest).sheet
        names = sheet.players[chair : chair + 1]
        return evening.with_sheet(sheet.seating(names[0], here=here)) if names else evening

    change_evening(visit, seated)


@action("score.join")
def join(visit: Visit, name: str, after: int) -> None:
    def joined(evening: Evening) -> Evening:
        sheet = (evening := evening.at_latest).sheet
        neighbour = sheet.players[after % len(sheet.players)]
        return evening.with_sheet(sheet.joined(one_line(name), neighbour))

    if change_evening(visit, joined):
        visit.undoable("score.joined", who=one_line(name))


def people(words: Words, evening: Evening) -> Node:
    sheet = evening.matches[-1]
    chairs = [
        el(
            "div.score-chair",
            field(
                words("score.away" if away else "score.seat", n=chair + 1), "names[]", name, **_NAME
            ),
            button(
                words("score.comes-back" if away else "score.leaves"),
                seat,
                {"chair": chair, "here": away},
                aria_label=words("score.who-comes-back" if away else "score.who-leaves", who=name),
            ),
            data_away=away,
        )
        for chair, name in enumerate(sheet.players)
        for away in [name in sheet.away]
    ]
    seated = {chair: name for chair, name in enumerate(sheet.players) if name not in sheet.away}
    newcomer = form(
        join,
        field(words("score.name"), "name", **_NAME),
        select(words("score.sits-after"), "after", seated, max(seated)),
        submit([icon("plus"), words("score.join")], look=""),
        key=len(sheet.players),
    )
    save = submit(words("score.save-names"), look="")
    return page(
        el("div", heading(words("score.players")), text(words("score.players-lead"))),
        panel(form(rename, chairs, save, keep=rename, key=len(sheet.players))),
        panel(heading(words("score.newcomer"), level=2), newcomer),
        link(words("score.to-sheet"), href("score"), look="primary"),
        key="score-players",
        look="score",
    )
