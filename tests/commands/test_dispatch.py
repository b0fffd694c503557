from importlib.metadata import version

import pytest

from maumau.commands.dispatch import COMMANDS


def test_version(maumau):
    assert maumau("--version") == (0, f"maumau {version('maumau')}\n", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_in_both_languages(maumau, command):
    english, portuguese = maumau(command, "--help"), maumau("--lang", "pt", command, "--help")
    assert english.status == portuguese.status == 0
    assert english.out != portuguese.out
    assert f"\n  {command} " in maumau("--help").out


def test_a_misspelt_command(maumau):
    ran = maumau("replya", "a.yaml")
    assert ran.status == 2
    assert ran.err.endswith("Did you mean 'replay'?\n")
