import json
from typing import NamedTuple

import pytest

from maumau.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def maumau(capsys, tmp_path, monkeypatch):
    """Run a command in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
