"""What commands share: exit statuses, common options, and printing."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import TypeVar

from maumau.content.documents import document
from maumau.content.errors import ContentError, printable
from maumau.content.tables import read_rules
from maumau.content.tree import YamlNode
from maumau.engine import CEARENSE, RULE_SETS, RuleSet
from maumau.text import Words

T = TypeVar("T")


class Status(IntEnum):
    SUCCESS = 0
    FAULT = 1
    UNUSABLE = 2


def add_json(parser: ArgumentParser, words: Words) -> None:
    parser.add_argument("--json", action="store_true", help=words("commands.--json"))


def add_seed_and_rules(parser: ArgumentParser, words: Words) -> None:
    def rules(text: str) -> RuleSet:
        return read_rules(document(text) if text.startswith("{") else YamlNode(text, "", 0))

    parser.add_argument("--seed", type=number(words), default=0, help=words("commands.--seed"))
    parser.add_argument(
        "--rules",
        type=option_reader(rules, words),
        default=CEARENSE,
        help=words("commands.--rules", names=", ".join(RULE_SETS)),
    )


def number(words: Words, least: int | None = None, most: int | None = None) -> Callable[[str], int]:
    return option_reader(lambda text: YamlNode(text, "", 0).integer(least, most), words)


def option_reader(read: Callable[[str], T], words: Words) -> Callable[[str], T]:
    """A reader as an argparse `type`, so that an option is refused in the words of a file."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except ContentError as error:
            raise ArgumentTypeError(error.reason(words)) from None

    return convert


def say(*lines: str) -> None:
    """Print for people. Text from a file cannot steer the terminal."""
    print(*map(printable, lines), sep="\n")


def say_json(value: object) -> None:
    print(json.dumps(value))


def complain(message: str) -> None:
    print(f"maumau: {printable(message)}", file=sys.stderr)


def columns(rows: Iterable[Iterable[object]]) -> list[str]:
    """Rows of cells as aligned lines."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


@contextmanager
def progress(label: str, total: int | None, shown: bool) -> Iterator[Callable[[], None]]:
    """A bar on stderr, if that is a terminal. Call what it gives after each step."""
    if not (shown and sys.stderr.isatty()):
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)
