"""A real server on a free loopback port, and Chromium to visit it."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from maumau.home import HOME

FLAGS = [
    "--font-render-hinting=none",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]


def launch_chromium(playwright):
    """The Chromium named by MAUMAU_CHROMIUM, or on the PATH, or else Playwright's own."""
    # The headless shell is the same engine with no window, and starts a page much sooner.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("MAUMAU_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, script=HOME / "app.py", env=None, base=""):
        self.script, self.port = script, free_port()
        self.env = {"STREAMLIT_SERVER_BASE_URL_PATH": base, **(env or {})}
        self.url = f"http://127.0.0.1:{self.port}{base}"
        self._printed = ""

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def arguments(self):
        """Start it as the `maumau` command does, whatever the script."""
        code = (
            "import sys; from maumau.ui.hosts.streamlit.server import serve;"
            "serve('127.0.0.1', int(sys.argv[1]), sys.argv[2])"
        )
        return ["-c", code, str(self.port), str(self.script)]

    def start(self):
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, *self.arguments()],
            cwd=HOME,
            env={**os.environ, **self.env},
            stdout=self._output,
            stderr=subprocess.STDOUT,
        )
        for _ in range(600):
            assert self.process.poll() is None, self.output()
            try:
                urlopen(f"{self.url}/_stcore/health", timeout=5).close()
            except OSError:
                time.sleep(0.1)
            else:
                return
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.output()}")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._printed = self.output()
        self._output.close()

    def restart(self):
        self.kill()
        self.start()

    def output(self):
        """What the server has printed since the last call."""
        text, self._printed = self._printed, ""
        if not self._output.closed:
            self._output.seek(0)
            text += self._output.read().decode(errors="replace")
            self._output.seek(0)
            self._output.truncate()
        return text


class StreamlitRun(Server):
    def arguments(self):
        flags = [f"--server.port={self.port}", "--server.headless=true"]
        return ["-m", "streamlit", "run", str(self.script), *flags]
