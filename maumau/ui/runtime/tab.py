"""The server's side of one browser tab. `web/line.js` is the other side.

The browser sends every action that is not yet acknowledged, numbered, so none is lost and none
is applied twice. A new server knows nothing of the tab, and asks it to say hello: its address
and its storage.
"""

import logging
from secrets import token_hex

import msgspec

from maumau.ui import shell
from maumau.ui.kit import Node
from maumau.ui.runtime.actions import BadActionError, perform
from maumau.ui.runtime.protocol import Answer, Greeting, Redirect, Request, Step
from maumau.ui.runtime.routes import page_at
from maumau.ui.runtime.storage import Storage
from maumau.ui.runtime.style import style_sheet
from maumau.ui.runtime.visit import Visit

_log = logging.getLogger(__name__)


class Tab:
    def __init__(self) -> None:
        self._session = token_hex(8)
        self._visit: Visit | None = None
        self._applied = 0
        self._serial = 0

    def answer(self, message: object) -> str:
        """The reply to the component's latest message, as JSON."""
        self._serial += 1
        reply: Answer | Greeting
        if (request := self._parse(message)) and (visit := self._greet(request)):
            self._catch_up(visit, request)
            reply = Answer(
                session=self._session,
                serial=self._serial,
                ack=self._applied,
                page=shell.frame(visit, _draw(visit)),
                language=visit.words.language,
                writes=visit.storage.unsent,
                downloads=visit.downloads,
                redirect=Redirect(visit.url, visit.redirect) if visit.redirect else None,
            )
        else:
            reply = Greeting(self._session, self._serial, style_sheet())
        return msgspec.json.encode(reply).decode()

    def _parse(self, message: object) -> Request | None:
        if not isinstance(message, str):
            return None
        try:
            request = msgspec.json.decode(message, type=Request)
        except (ValueError, RecursionError):
            return None
        return request if request.session == self._session else None

    def _greet(self, request: Request) -> Visit | None:
        if self._visit is None and (hello := request.hello):
            self._visit = Visit(Storage(hello.stored), hello.locale)
            _perform(self._visit, Step(0, "shell.arrive", {"url": hello.url, "fresh": hello.fresh}))
        elif self._visit and request.heard == self._serial - 1:
            self._visit.storage.unsent.clear()
            self._visit.downloads.clear()
            self._visit.redirect = None
        return self._visit

    def _catch_up(self, visit: Visit, request: Request) -> None:
        visit.seen, visit.can_save = request.seen, request.can_save
        for action in request.queue:
            if action.n > self._applied:
                self._applied = action.n
                _perform(visit, action)


def _perform(visit: Visit, action: Step) -> None:
    if not action.quiet:
        visit.notices.clear()
    try:
        perform(visit, action.do, action.values)
    except BadActionError as error:
        visit.tell(visit.words("shell.bad-action", detail=error), "bad")
    except Exception:
        _log.exception("The action %s failed", action.do)
        visit.tell(visit.words("shell.crash"), "bad")


def _draw(visit: Visit) -> Node:
    try:
        page: Node = page_at(visit.route).draw(visit)
    except Exception:
        _log.exception("The page %s failed", visit.route)
        return shell.crashed(visit)
    return page
