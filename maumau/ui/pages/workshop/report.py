"""What the checker makes of the draft. A fault's line is a button that jumps to it."""

from maumau.content.errors import ContentError
from maumau.course.draft import mended, try_out
from maumau.text import Words
from maumau.ui.kit import Node, button, el, link, notice, row
from maumau.ui.pages.workshop.editing import TABLE, mend


def report(words: Words, source: str) -> Node:
    trial, lines = try_out(source), source.split("\n")
    if not trial.faults:
        return notice(words(f"workshop.sound-{trial.kind}"), tone="good")
    ways = [
        mended(source) != source and button(words("workshop.mend"), mend, look="primary"),
        trial.scenario is not None and link(words("workshop.anyway"), TABLE, look="plain"),
    ]
    return notice(
        words("workshop.faults", n=len(trial.faults)),
        any(ways) and row(ways),
        el("ul.mistakes", [_fault(words, fault, lines) for fault in trial.faults]),
        tone="bad",
    )


def _fault(words: Words, fault: ContentError, lines: list[str]) -> Node:
    reason = fault.reason(words)
    said = el("p", el("span", reason[0].upper() + reason[1:]))
    if not 0 < fault.line <= len(lines):
        return el("li", said)
    jump = el(
        "button.jump",
        el("b", words("workshop.line", n=fault.line)),
        el("code", lines[fault.line - 1].strip()[:160]),
        type="button",
        data_line=fault.line,
    )
    return el("li", jump, said)
