"""Starting a sheet, putting it away, and moving it between devices."""

from dataclasses import replace

from maumau.content.errors import ContentError
from maumau.engine import TABLE_SIZES, Scoring
from maumau.score.sheet import LONGEST_NAME, SHEET, SHEET_BEFORE, Sheet
from maumau.text import Words
from maumau.ui.kit import (
    Child,
    Node,
    button,
    choice,
    el,
    field,
    form,
    heading,
    icon,
    page,
    panel,
    row,
    select,
    submit,
    text,
    upload,
)
from maumau.ui.pages.score.changes import change, complain, replace_sheet
from maumau.ui.runtime.actions import Upload, action
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.imports import imported, takes


@action("score.begin")
def begin(visit: Visit, names: list[str], scoring: Scoring, target: str = "") -> None:
    try:
        replace_sheet(visit, Sheet.begin(names, scoring, target))
    except ContentError as error:
        complain(visit, error)


@action("score.choose-opener")
def choose_opener(visit: Visit, opener: str) -> None:
    change(visit, lambda sheet: replace(sheet, first_opener=opener), rounds=0)


@action("score.put-away")
def put_away(visit: Visit) -> None:
    replace_sheet(visit, None)


@action("score.bring-back")
def bring_back(visit: Visit) -> None:
    if before := visit.read(SHEET_BEFORE):
        replace_sheet(visit, before)


@action("score.export")
def export(visit: Visit) -> None:
    if sheet := visit.read(SHEET):
        visit.download("maumau-score.json", SHEET.dump(sheet))


@action("score.take-in")
@takes(SHEET.name, at=href("score"))
def take_in(visit: Visit, files: list[Upload]) -> None:
    for name, sheet in imported(visit, SHEET, files[:1]):
        replace_sheet(visit, sheet)
        visit.tell(visit.words("score.imported", file=name), "good")


def setup(visit: Visit) -> Node:
    """The form, filled in from the last sheet since the same people usually play on."""
    words, last = visit.words, visit.read(SHEET_BEFORE)
    known = dict(enumerate(last.players if last else (), 1))
    names = [
        field(
            words("score.seat", n=seat),
            "names[]",
            known.get(seat, ""),
            maxlength=LONGEST_NAME,
            autocapitalize="words",
            placeholder=words("score.optional") if seat > TABLE_SIZES[0] else None,
        )
        for seat in range(1, TABLE_SIZES[-1] + 1)
    ]
    formats = {each: words(f"score.format.{each}") for each in (Scoring.POINTS, Scoring.WINS)}
    usual = words("score.target-default", **{each.value: each.default_target for each in Scoring})
    sheet_form = form(
        begin,
        el("fieldset.score-names", el("legend", words("score.who-plays")), el("div", names)),
        choice(words("score.format"), "scoring", formats, last.scoring if last else Scoring.POINTS),
        field(words("score.target"), "target", inputmode="numeric", placeholder=usual),
        submit(words("score.begin")),
    )
    return page(
        el("div", heading(words("score.title")), text(words("score.lead"))),
        panel(sheet_form),
        row(_back_button(visit), _import_button(words), look="fill"),
        key="score-setup",
        look="score",
    )


def opener_choice(words: Words, sheet: Sheet) -> Node:
    names = {name: name for name in sheet.players}
    box = select(words("score.first-opener"), "opener", names, sheet.first_opener)
    return form(choose_opener, box, live=True)


def sheet_tools(visit: Visit, *, over: bool) -> Child:
    words = visit.words
    return row(
        button(words("score.new"), put_away, look="primary" if over else ""),
        button([icon("down"), words("score.export")], export),
        _import_button(words),
        _back_button(visit),
        look="fill.score-tools",
    )


def _import_button(words: Words) -> Node:
    return upload(words("score.import"), take_in)


def _back_button(visit: Visit) -> Node | None:
    if visit.read(SHEET_BEFORE) in (None, visit.read(SHEET)):
        return None
    return button(visit.words("score.back"), bring_back, look="quiet")
