"""What surrounds every page: the menu, the language switch and notices."""

from dataclasses import replace

from maumau.text import Language
from maumau.ui.kit import Node, button, el, heading, icon, link, notice, row
from maumau.ui.runtime.actions import BadActionError, action
from maumau.ui.runtime.routes import HOME_ROUTE, ROUTES, page_at
from maumau.ui.runtime.visit import PREFERENCES, Visit
from maumau.ui.saved.house import follow_link

_MENU = tuple(dict.fromkeys(ROUTES.values()))


@action("shell.arrive")
def arrive(visit: Visit, url: str, fresh: bool = True) -> None:
    try:
        visit.arrive(url)
    except ValueError as error:
        raise BadActionError(str(error)[:200]) from error
    visit.tool = visit.redirect = None
    page = page_at(visit.route)
    if fresh:
        follow_link(visit)
        if hasattr(page, "opened"):
            page.opened(visit)


@action("shell.sync")
def sync(visit: Visit, key: str, text: str | None) -> None:
    visit.storage.changed_elsewhere(key, text)


@action("shell.speak")
def speak(visit: Visit, language: Language) -> None:
    visit.write(PREFERENCES, replace(visit.preferences, language=language))


@action("shell.dismiss")
def dismiss(visit: Visit) -> None:
    """Like any action, this clears the notices."""


@action("shell.too-large")
def too_large(visit: Visit, megabytes: int) -> None:
    visit.tell(visit.words("shell.too-large", n=megabytes), "bad")


@action("shell.rescue")
def rescue(visit: Visit, key: str) -> None:
    visit.download(f"maumau-{key.partition('/')[2]}.json", visit.storage.text(key))


@action("shell.set-aside")
def set_aside(visit: Visit, key: str) -> None:
    visit.storage.set_aside(key)


def frame(visit: Visit, page: Node) -> Node:
    words = visit.words
    return el(
        "div.shell",
        el("a.skip", words("shell.skip"), href="#page"),
        _masthead(visit),
        el("main", _warnings(visit), _notices(visit), page, id="page", tabindex=-1),
        data_title=f"{words(f'shell.{visit.route}')} · Maumau Cearense",
        data_calm=visit.preferences.calm,
        data_sound=visit.preferences.sound,
        data_offline=words("shell.offline"),
    )


def crashed(visit: Visit) -> Node:
    words = visit.words
    return el(
        "div.page",
        heading(words("shell.crash")),
        link(words("shell.learn"), HOME_ROUTE, look="primary"),
    )


def _masthead(visit: Visit) -> Node:
    words = visit.words
    other = Language.EN if words.language is Language.PT else Language.PT
    entries = [
        el(
            "a",
            icon(route),
            el("span", words(f"shell.{route}")),
            href=route,
            aria_current="page" if ROUTES[visit.route] == route else None,
        )
        for route in _MENU
    ]
    return el(
        "header.masthead",
        el(
            "a.brand",
            icon("sun"),
            el("span", "Maumau Cearense"),
            href=HOME_ROUTE,
            aria_label="Maumau Cearense",
        ),
        el("nav", entries, aria_label=words("shell.menu")),
        button(
            other.upper(),
            speak,
            {"language": other},
            look="language",
            lang=other,
            aria_label=words("shell.other-language"),
        ),
    )


def _warnings(visit: Visit) -> Node:
    words = visit.words
    kept = [
        notice(
            words("shell.unreadable", name=key.partition("/")[2], cause=fault.explain(words)),
            row(
                button(words("shell.rescue"), rescue, {"key": key}),
                button(words("shell.set-aside"), set_aside, {"key": key}),
            ),
            tone="warn",
        )
        for key, fault in visit.storage.faults().items()
    ]
    blocked = not visit.can_save and notice(words("shell.cannot-save"), tone="warn")
    return el("div.warnings", blocked, kept, key="warnings")


def _notices(visit: Visit) -> Node:
    notices = [notice(text, tone=tone) for tone, text in visit.notices]
    close = button(icon("close"), dismiss, look="icon", aria_label=visit.words("shell.close"))
    shown = notices and [el("div", notices), close]
    return el("div.notices.brief", shown, key=f"notices {visit.told}")
