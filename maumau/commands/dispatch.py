"""From the command line to one command. Only that command's module is imported."""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from maumau.commands.terminal import Status, complain
from maumau.content.decoding import file_error
from maumau.content.errors import ContentError, nearest
from maumau.text import Language, Words

COMMANDS = ("serve", "build", "replay", "check", "quiz", "simulate")


def dispatch(arguments: Sequence[str]) -> int:
    general = ArgumentParser("maumau", add_help=False, allow_abbrev=False)
    general.add_argument("--lang", choices=list(map(str, Language)), default="en")
    general.add_argument("--version", action="store_true")
    chosen, rest = general.parse_known_args(arguments)
    words = Words(Language(chosen.lang))
    try:
        status = _version() if chosen.version else _run(rest, words)
        sys.stdout.flush()
    except ContentError as error:
        complain(error.explain(words))
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(file_error(error, Path(error.filename or "<stdout>")).explain(words))
    else:
        return status
    return Status.UNUSABLE


def _run(arguments: list[str], words: Words) -> int:
    named = bool(arguments) and not arguments[0].startswith("-")
    name = arguments.pop(0) if named else "serve"
    if name not in COMMANDS:
        near = nearest(name, COMMANDS)
        raise ContentError("commands.unknown", near=near, text=name, options=", ".join(COMMANDS))
    parser = ArgumentParser(
        f"maumau {name}" if named else "maumau",
        description=words(f"commands.{name}"),
        epilog=None if named else _overview(words),
        formatter_class=RawDescriptionHelpFormatter,
    )
    command = import_module(f"maumau.commands.{name}")
    command.add_options(parser, words)
    parser.add_argument("--lang", choices=list(map(str, Language)), help=words("commands.--lang"))
    parser.add_argument("--version", action="store_true", help=words("commands.--version"))
    status: int = command.run(parser.parse_args(arguments), words)
    return status


def _overview(words: Words) -> str:
    rows = [f"  {name:<10}{words(f'commands.{name}')}" for name in COMMANDS]
    return "\n".join([words("commands.overview"), *rows])


def _version() -> int:
    from importlib.metadata import version

    print(f"maumau {version('maumau')}")
    return Status.SUCCESS
