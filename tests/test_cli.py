"""The command as a process: pipes, signals and terminals."""

import os
import pty
import signal
import subprocess
import sys
from subprocess import PIPE

from tests.content.samples import SAMPLE

MAUMAU = [sys.executable, "-m", "maumau"]


def test_a_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "a.yaml").write_text("---\n".join([SAMPLE] * 1000), "utf-8")
    command = [*MAUMAU, "replay", tmp_path / "a.yaml", "--json"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE) as process:
        assert process.stdout.readline().startswith(b'{"hands"')
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)


def test_long_work_shows_a_bar_and_ctrl_c_ends_it_quietly():
    screen, terminal = pty.openpty()
    command = [*MAUMAU, "simulate", "--rounds", "5000"]
    env = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=PIPE, stderr=terminal, env=env) as process:
        os.close(terminal)
        shown = b""
        while b"%" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    os.close(screen)
    assert b"Playing" in shown


def test_replay_reads_a_pipe_prints_on_any_terminal_and_imports_little():
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "maumau", "replay", "-"],
        input=SAMPLE.encode(),
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        check=True,
    )
    imported = {line.split("|")[-1].strip() for line in ran.stderr.decode().splitlines()}
    assert b"Caio" in ran.stdout
    assert "maumau.engine" in imported
    assert not imported & {"streamlit", "rich", "maumau.course", "maumau.bots"}
