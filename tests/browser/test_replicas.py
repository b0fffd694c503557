"""Two replicas behind a real nginx, with the configuration that we ship."""

import os
import shutil
import subprocess
import time
from urllib.request import urlopen

import pytest

from maumau.home import HOME
from tests.browser.learner import Learner, new_context
from tests.browser.matches import play_on, resume, saved_game, start_match
from tests.browser.server import Server, free_port

AROUND = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{}}
http {{
    access_log off;
    {temporary}
    add_header X-Replica $upstream_addr always;
    {site}
}}
"""
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture
def replicas():
    with Server() as first, Server() as second:
        yield {f"127.0.0.1:{each.port}": each for each in (first, second)}


@pytest.fixture
def site(replicas, tmp_path):
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if nginx is None:
        pytest.fail("This test needs nginx: install it, as with `apt-get install nginx-light`.")
    address = f"127.0.0.1:{free_port()}"
    shipped = (HOME / "deploy" / "nginx.conf").read_text()
    ours = ("listen 8080", "127.0.0.1:8501", "127.0.0.1:8502")
    for old, new in zip(ours, (f"listen {address}", *replicas), strict=True):
        assert shipped.count(old) == 1
        shipped = shipped.replace(old, new)
    temporary = " ".join(f"{name}_temp_path {name};" for name in TEMPORARY)
    (tmp_path / "nginx.conf").write_text(AROUND.format(temporary=temporary, site=shipped))
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", tmp_path / "nginx.conf"]) as process:
        try:
            wait_for(f"http://{address}/_stcore/health", process)
            yield f"http://{address}"
        finally:
            process.terminate()


def wait_for(url, process):
    for _ in range(300):
        assert process.poll() is None, "nginx did not start"
        try:
            return urlopen(url, timeout=5).close()
        except OSError:
            time.sleep(0.1)
    raise AssertionError("nginx did not answer")


def watch_replicas(learner):
    """The replica that took each WebSocket, as a list that grows."""
    used = []

    def note(event):
        if tried := event["response"]["headers"].get("X-Replica"):
            used.append(tried.split(", ")[-1])

    tools = learner.context.new_cdp_session(learner.page)
    tools.on("Network.webSocketHandshakeResponseReceived", note)
    tools.send("Network.enable")
    return used


def test_a_match_goes_on_at_the_same_move_when_its_replica_is_killed(browser, site, replicas):
    with new_context(browser) as context:
        learner = Learner(context, site)
        used = watch_replicas(learner)
        start_match(learner)
        before, hand = play_on(learner, steps=8), learner.hand
        [first] = set(used)

        replicas[first].process.kill()
        replicas[first].process.wait()
        assert (saved_game(learner), learner.hand) == (before, hand)
        after = play_on(learner, steps=8)

        assert {used[-1]} == replicas.keys() - {first}
        assert after.moves[: len(before.moves)] == before.moves
        assert learner.at == len(after.moves) > len(before.moves)
        resume(learner.reload())
        assert learner.at == len(after.moves)
        assert learner.errors == []
