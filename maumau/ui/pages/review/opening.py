"""Choosing a round: the last one played, or a record that is uploaded or pasted."""

from maumau.coach.rounds import LAST_ROUND, OPENED, Document, open_records, played
from maumau.content.documents import Source
from maumau.content.errors import ContentError
from maumau.play.guest import without_pronouns
from maumau.saving.files import kind_of_file
from maumau.text import Words
from maumau.ui import kit
from maumau.ui.kit import Node, el
from maumau.ui.runtime.actions import Upload, action
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.imports import offer, pasted, takes

_ERRORS_SHOWN = 5


@action("review.upload")
@takes("record", at=href("review", open=1), also=("scenario",))
def upload(visit: Visit, files: list[Upload]) -> None:
    for file in files[:1]:
        try:
            _open(visit, file.read(), file.label)
        except ContentError as error:
            visit.tell(error.explain(visit.words), "bad")


@action("review.paste")
def paste(visit: Visit, record: str) -> None:
    if kind_of_file(record) in (None, "record", "scenario"):
        _open(visit, record, "")
    else:
        offer(visit, [pasted(visit, record)])


def draw(visit: Visit) -> Node:
    words, opened = visit.words, visit.read(OPENED, tab=True)
    has_played = visit.read(LAST_ROUND) is not None
    lost = "round" in visit.params and "open" not in visit.params
    return kit.page(
        kit.heading(words("shell.review")),
        kit.text(words("review.lead"), look="lead"),
        kit.notice(words("review.not-in-this-tab"), tone="warn") if lost else None,
        kit.panel(
            kit.heading(words("review.choose"), level=2),
            el("ul.entries", [_entry(words, document) for document in opened.documents]),
        )
        if opened
        else None,
        kit.panel(
            kit.heading(words("review.last-round"), level=2),
            kit.link(words("review.open-last"), href("review"), look="primary")
            if has_played
            else [
                kit.text(words("review.none-yet")),
                kit.link(words("review.go-play"), href("practice"), look="primary"),
            ],
        ),
        kit.panel(
            kit.heading(words("review.open-record"), level=2),
            kit.text(words("review.about-records"), look="muted"),
            kit.upload(words("review.upload"), upload),
            kit.form(
                paste,
                kit.text_area(words("review.paste"), "record", required=True),
                kit.submit(words("review.open"), look="plain"),
            ),
        ),
        key=f"review-open-{hash(opened)}",
        look="review",
    )


def name_of(words: Words, document: Document) -> str:
    return document.title or words("review.document", n=document.number)


def _entry(words: Words, document: Document) -> Node:
    round_, _ = without_pronouns(played(document.record), "")
    about = f"{', '.join(round_.players)} · {words('review.moves', n=len(round_.moves))}"
    label = el("span", el("strong", name_of(words, document)), el("small", about))
    return el("li", kit.link([label, kit.icon("next")], href("review", round=document.number)))


def _open(visit: Visit, source: Source, file: str) -> None:
    words = visit.words
    opened, errors = open_records(source, file)
    for error in errors[:_ERRORS_SHOWN]:
        visit.tell(error.explain(words), "bad")
    if len(errors) > _ERRORS_SHOWN:
        visit.tell(words("review.more-errors", n=len(errors) - _ERRORS_SHOWN), "bad")
    if opened.cut:
        visit.tell(words("review.cut", n=len(opened.documents)), "warn")
    if opened.documents:
        visit.write(OPENED, opened, tab=True)
        [first, *others] = opened.documents
        visit.go(href("review", open=1) if others else href("review", round=first.number))
