"""Requests and answers in numbered parts, each taken once. `web/link.js` is the other end."""

from collections.abc import Callable
from secrets import token_hex

import msgspec

from maumau.ui.runtime.protocol import Packet, Receipt

REQUEST_LIMIT = 40_000_000
"""Characters. A browser's storage and a few actions at their own limit fit in it."""


class Link:
    def __init__(self, respond: Callable[[str], str], release: str) -> None:
        self._respond, self._release = respond, release
        self._request = self._answer = ""
        self._start_afresh()

    def answer(self, message: object) -> str:
        """The receipt for a new packet. Anything else gets the latest receipt again."""
        head, _, part = message.partition("\n") if isinstance(message, str) else ("", "", "")
        try:
            packet = msgspec.json.decode(head, type=Packet)
        except (ValueError, RecursionError):
            return self._latest
        if packet.session == self._session and packet.n > self._taken:
            self._take(packet, part)
        return self._latest

    def _take(self, packet: Packet, part: str) -> None:
        self._taken = packet.n
        self._request += part
        if len(self._request) > REQUEST_LIMIT:
            self._start_afresh()
            return
        if self._request and not packet.more:
            request, self._request = self._request, ""
            self._answer = self._respond(request)
        most = packet.most or len(self._answer)
        part, self._answer = self._answer[:most], self._answer[most:]
        self._latest = f"{self._receipt()}\n{part}"

    def _start_afresh(self) -> None:
        self._session, self._taken = token_hex(8), 0
        self._request = self._answer = ""
        self._latest = self._receipt()

    def _receipt(self) -> str:
        receipt = Receipt(self._session, self._release, self._taken, more=bool(self._answer))
        return msgspec.json.encode(receipt).decode()
