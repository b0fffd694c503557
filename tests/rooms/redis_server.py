"""A Redis of the test's own, on a free loopback port."""

import shutil
import socket
import subprocess
import tempfile
import time


class RedisServer:
    """It writes every change to its own folder, so it can be killed and started again."""

    def __init__(self):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}"
        self.folder = tempfile.TemporaryDirectory()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.folder.cleanup()

    def start(self):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "This needs Redis: install it, as with `apt-get install redis-server`."
        settings = {"bind": "127.0.0.1", "port": self.port, "dir": self.folder.name}
        settings |= {"appendonly": "yes", "save": ""}
        flags = [str(part) for name, value in settings.items() for part in (f"--{name}", value)]
        self.process = subprocess.Popen([program, *flags], stdout=subprocess.DEVNULL)
        for _ in range(1500):
            assert self.process.poll() is None, "Redis did not start"
            if self._answers():
                return
            time.sleep(0.02)
        self.kill()
        raise AssertionError("Redis did not answer")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), timeout=5) as line:
                line.sendall(b"PING\r\n")
                return line.recv(7) == b"+PONG\r\n"
        except OSError:
            return False
