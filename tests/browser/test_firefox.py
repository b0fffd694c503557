"""A smoke test in the system's Firefox, over WebDriver BiDi: Playwright drives only its fork."""

import json
import os
import shutil
import subprocess
import time
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.browser.server import FileHost, build_site, free_port

# Firefox would otherwise call its maker's services.
PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "intl.accept_languages": "en"}


def eventually(attempt, what):
    for _ in range(900):
        try:
            if result := attempt():
                return result
        except ConnectionRefusedError:
            pass
        time.sleep(0.1)
    raise AssertionError(f"Firefox never got to {what}")


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(90))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def find(self, selector):
        """Wait for it, on a page that has settled."""
        locator = {"type": "css", "value": f"#maumau:not([data-busy]) {selector}"}
        search = {"context": self._tab, "locator": locator}
        found = eventually(
            lambda: self._ask("browsingContext.locateNodes", **search)["nodes"], selector
        )
        return found[0]

    def click(self, selector):
        origin = {"type": "element", "element": {"sharedId": self.find(selector)["sharedId"]}}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": [move, *presses]}
        self._ask("input.performActions", context=self._tab, actions=[mouse])


@pytest.fixture
def firefox(tmp_path):
    found = filter(None, map(shutil.which, ("firefox-esr", "firefox")))
    program = os.environ.get("MAUMAU_FIREFOX") or next(found, None)
    assert program, "This test needs Firefox: `scripts/test` installs it, or set MAUMAU_FIREFOX."
    lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in PREFERENCES.items()]
    (tmp_path / "user.js").write_text("\n".join(lines))
    port = free_port()
    flags = ["--headless", "--no-remote", "--profile", tmp_path, f"--remote-debugging-port={port}"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program, *flags], **quiet) as process:
        try:
            address = f"ws://127.0.0.1:{port}/session"
            with eventually(
                lambda: connect(address, proxy=None, open_timeout=60), "start"
            ) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


@pytest.fixture(params=["served", "static"])
def host(request, tmp_path):
    if request.param == "served":
        yield request.getfixturevalue("server")
    else:
        with FileHost(build_site(tmp_path / "site")) as running:
            yield running


def test_firefox_plays_a_card_and_still_has_its_stars_after_a_reload(firefox, host):
    firefox.open(f"{host.url}/")
    firefox.click("main a.button.primary")
    firefox.click(".hand [data-card='8H']")
    firefox.click(".hand .raised")
    firefox.find(".pile[data-top='8H']")
    firefox.find(".stars .earned")
    firefox.open(f"{host.url}/learn")
    firefox.find("progress:not([value='0'])")
