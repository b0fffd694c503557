"""The workshop: a teacher pastes a scenario, sees its faults by line, and plays it."""

from zlib import crc32

from maumau.content.decoding import decode
from maumau.content.errors import ContentError
from maumau.course.draft import DRAFT, DRAFT_LIMIT, Trial, require_small, sample, try_out
from maumau.text import Words
from maumau.ui.kit import (
    Child,
    Node,
    button,
    el,
    fold,
    form,
    heading,
    icon,
    link,
    notice,
    page,
    row,
    submit,
    text,
    text_area,
    upload,
)
from maumau.ui.runtime.actions import Upload, action
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.scenario.exercise import Exercise, Way, leave
from maumau.ui.scenario.player import play

_EDITOR, _TABLE = href("workshop"), href("workshop", play=1)
_MOST_FAULTS = 20


@action("workshop.run")
def run(visit: Visit, source: str) -> None:
    try:
        require_small(len(source))
        source = decode(source)
    except ContentError as error:
        visit.tell(error.explain(visit.words), "bad")
        return
    visit.write(DRAFT, source)
    leave(visit)
    trial = try_out(source)
    if trial.scenario and not trial.faults:
        visit.go(_TABLE)


@action("workshop.take-in")
def take_in(visit: Visit, files: list[Upload]) -> None:
    for file in files[:1]:
        try:
            require_small(file.size)
            run(visit, decode(file.data))
        except ContentError as error:
            visit.tell(error.at(file.label).explain(visit.words), "bad")


@action("workshop.save")
def save(visit: Visit) -> None:
    visit.download("scenario.yaml", _draft(visit))


@action("workshop.start-over")
def start_over(visit: Visit) -> None:
    visit.write(DRAFT, None)


def exercise(visit: Visit) -> Exercise | None:
    source = _draft(visit)
    if "play" not in visit.params or (scenario := try_out(source).scenario) is None:
        return None
    edit = Way(label=visit.words("workshop.edit"), link=_EDITOR)
    key = f"workshop {_digest(source)}"
    return Exercise(key=key, scenario=scenario, back=edit, onward=edit, graded=False)


def draw(visit: Visit) -> Node:
    if on_screen := exercise(visit):
        return play(visit, on_screen)
    words, source = visit.words, _draft(visit)
    edited = source != sample()
    return page(
        heading(words("workshop.title")),
        text(words("workshop.lead")),
        edited and _report(words, source, try_out(source)),
        form(
            run,
            text_area(
                words("workshop.source"),
                "source",
                source,
                rows=22,
                wrap="off",
                autocapitalize="off",
            ),
            row(
                submit([icon("play"), words("workshop.run")]),
                upload(words("workshop.upload"), take_in),
                button([icon("down"), words("workshop.save")], save),
                look="fill",
            ),
            key="editor",
        ),
        text(words("workshop.manual", limit=DRAFT_LIMIT // 1000), look="muted"),
        edited
        and fold(
            words("workshop.start-over"),
            row(button(words("workshop.start-over-now"), start_over, look="danger")),
        ),
        key="workshop",
        look="workshop",
    )


def _draft(visit: Visit) -> str:
    kept = visit.read(DRAFT)
    return sample() if kept is None else kept


def _digest(source: str) -> int:
    return crc32(source.encode(errors="replace"))


def _report(words: Words, source: str, trial: Trial) -> Child:
    if not trial.faults:
        return notice(words(f"workshop.sound-{trial.kind}"), tone="good")
    lines = source.split("\n")
    faults = [
        el(
            "li",
            fault.explain(words),
            0 < fault.line <= len(lines) and el("pre", lines[fault.line - 1].strip()[:160]),
        )
        for fault in trial.faults[:_MOST_FAULTS]
    ]
    anyway = trial.scenario is not None and row(
        link(words("workshop.anyway"), _TABLE, look="plain")
    )
    title = words("workshop.faults", n=len(trial.faults))
    return el(
        "div",
        notice(title, el("ul.faults", faults), anyway, tone="bad"),
        key=f"faults {_digest(source)}",
        data_reveal=True,
    )
