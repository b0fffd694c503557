"""Before the exam: giving a name, and making a link for a class."""

from dataclasses import replace
from urllib.parse import urlsplit

from maumau.exam.paper import LENGTH, PASS_MARK, code_of, paper_for
from maumau.exam.sitting import LONGEST_NAME, SITTINGS, Sitting, tidy
from maumau.text import Words
from maumau.ui.kit import (
    Child,
    Node,
    copy_button,
    el,
    field,
    form,
    heading,
    link,
    notice,
    page,
    panel,
    print_button,
    qr_code,
    row,
    submit,
    text,
)
from maumau.ui.pages.exam.questions import sitting_of, sittings_of
from maumau.ui.question.sections import sections
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.parameters import number_in
from maumau.ui.runtime.visit import Visit, href

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


def link_to(seed: int, group: str, **more: object) -> str:
    return href("exam", paper=seed, **{"class": group or None}, **more)


@action("exam.begin")
def begin(visit: Visit, name: str) -> None:
    if not tidy(name):
        visit.tell(visit.words("exam.name-needed"), "warn")
        return
    seed, earlier = number_in(visit, "paper"), sitting_of(visit)
    seed = visit.new_seed() if seed is None else seed
    if earlier is None or earlier.finished:
        id_ = f"{visit.new_seed()}-{visit.new_seed()}"
        sitting = Sitting.begin(id_, name, _group(visit), seed, visit.now)
        if earlier:
            sitting = replace(sitting, started=max(sitting.started, earlier.started + 1))
        visit.write(SITTINGS, sittings_of(visit).having(sitting))
    visit.go(link_to(seed, _group(visit)), replace=True)


@action("exam.make-link")
def make_link(visit: Visit, group: str) -> None:
    visit.go(link_to(visit.new_seed(), tidy(group), share=1))


def front(visit: Visit) -> Node:
    words = visit.words
    return page(
        sections(words, "exam"),
        heading(words("exam.title")),
        "paper" in visit.params and notice(words("exam.bad-link"), tone="bad"),
        _earlier(visit),
        _entry(words),
        panel(
            heading(words("exam.teachers"), level=2),
            text(words("exam.teachers.lead")),
            form(
                make_link,
                field(words("exam.class"), "group", maxlength=LONGEST_NAME),
                row(submit(words("exam.make-link"), look=""), _to_results(words), look="fill"),
            ),
        ),
        key="exam-front",
        look="quiz",
    )


def door(visit: Visit, seed: int) -> Node:
    words = visit.words
    return page(
        heading(words("exam.title")),
        text(_label(visit, seed), look="lead"),
        _entry(words),
        key="exam-door",
        look="quiz",
    )


def share(visit: Visit, seed: int) -> Node:
    words, relative = visit.words, link_to(seed, _group(visit))
    address = visit.address(relative)
    is_local = urlsplit(address).hostname in _LOOPBACK
    return page(
        heading(words("exam.share")),
        text(_label(visit, seed), look="lead"),
        is_local and el("div.no-print", notice(words("exam.only-here"), tone="warn")),
        panel(
            qr_code(words("exam.qr"), address),
            el("code.address", address),
            text(words("exam.share.lead")),
            look="share",
        ),
        row(
            copy_button(words("exam.copy"), words("exam.copied"), address),
            print_button(words("exam.print")),
            link(words("exam.try"), relative, look="plain"),
            _to_results(words),
            look="fill.no-print",
        ),
        key="exam-share",
        look="quiz",
    )


def _entry(words: Words) -> Node:
    name = field(words("exam.name"), "name", maxlength=LONGEST_NAME, autocomplete="name")
    return panel(
        text(words("exam.lead", n=LENGTH, mark=PASS_MARK)),
        form(begin, name, submit(words("exam.begin"))),
    )


def _earlier(visit: Visit) -> Child:
    def label(sitting: Sitting) -> str:
        phrase = "exam.see-result" if sitting.finished else "exam.go-on"
        return visit.words(phrase, name=sitting.learner, n=sitting.done + 1, total=LENGTH)

    latest = {sitting.seed: sitting for sitting in sittings_of(visit).kept}
    links = [
        link(
            label(each),
            link_to(each.seed, each.group),
            look="plain" if each.finished else "primary",
        )
        for each in reversed(latest.values())
    ]
    return links and el("div.stack.earlier", links)


def _to_results(words: Words) -> Node:
    return link(words("exam.results"), href("results"), look="plain")


def _group(visit: Visit) -> str:
    return tidy(visit.params.get("class", ""))


def _label(visit: Visit, seed: int) -> str:
    code = visit.words("exam.code", code=code_of(paper_for(seed)))
    return " · ".join(filter(None, (_group(visit), code)))
