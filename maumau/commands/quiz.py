"""`maumau quiz`: generated questions, with their answers."""

import sys
from argparse import ArgumentParser, Namespace

from maumau.commands.terminal import (
    Status,
    add_json,
    add_seed_and_rules,
    number,
    progress,
    say,
    say_json,
)
from maumau.questions.generator import question
from maumau.questions.printing import as_json, as_text
from maumau.text import Words


def add_options(parser: ArgumentParser, words: Words) -> None:
    parser.add_argument(
        "--count", type=number(words, least=0), default=10, help=words("commands.--count")
    )
    add_seed_and_rules(parser, words)
    add_json(parser, words)


def run(options: Namespace, words: Words) -> int:
    questions = (question(options.seed, n, options.rules) for n in range(options.count))
    if options.json:
        for each in questions:
            say_json(as_json(words, each))
        return Status.SUCCESS
    # The answers come last, so that the questions can be printed and handed out.
    answers = []
    with progress(words("commands.asking"), options.count, not sys.stdout.isatty()) as step:
        for place, each in enumerate(questions, 1):
            asked, answered = as_text(words, each)
            say(*_numbered(place, asked), "")
            answers += _numbered(place, answered)
            step()
    if answers:
        say(words("commands.answers"), "", *answers)
    return Status.SUCCESS


def _numbered(place: int, lines: list[str]) -> list[str]:
    label = f"{place}. "
    return [(" " * len(label) if n else label) + line for n, line in enumerate(lines)]
