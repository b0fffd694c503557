"""`maumau simulate`: rounds between bots."""

import math
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from maumau.bots import Level
from maumau.bots.simulate import simulate
from maumau.commands.terminal import (
    Status,
    add_json,
    add_seed_and_rules,
    columns,
    complain,
    number,
    option_reader,
    progress,
    say,
    say_json,
)
from maumau.content import ContentError, record_of, write_record
from maumau.content.decoding import SIZE_LIMIT, file_error
from maumau.content.tree import YamlNode
from maumau.engine import TABLE_SIZES, Flaw, Round
from maumau.text import Words

_Z_95 = 1.96


def add_options(parser: ArgumentParser, words: Words) -> None:
    parser.add_argument(
        "--bots",
        type=option_reader(_bots, words),
        default="regular,random,random,random",
        metavar="A,B,C,D",
        help=words("commands.--bots", names=", ".join(Level)),
    )
    parser.add_argument(
        "--rounds", type=number(words, least=1), default=1000, help=words("commands.--rounds")
    )
    add_seed_and_rules(parser, words)
    parser.add_argument("--records", type=Path, metavar="FILE", help=words("commands.--records"))
    add_json(parser, words)


def run(options: Namespace, words: Words) -> int:
    rounds = simulate(options.bots, options.rounds, options.seed, options.rules)
    if options.records:
        rounds = _recorded(rounds, options.records, words)
    wins, moves, began = [0] * len(options.bots), 0, time.perf_counter()
    with progress(words("commands.playing"), options.rounds, not options.json) as step:
        for round_ in rounds:
            if round_.winner is not None:
                wins[round_.players.index(round_.winner)] += 1
            moves += len(round_.moves)
            step()
    seconds = round(time.perf_counter() - began, 4)
    if options.json:
        say_json({"rounds": options.rounds, "wins": wins, "moves": moves, "seconds": seconds})
        return Status.SUCCESS
    head = [words(f"commands.{key}") for key in ("seat", "bot", "wins", "share")]
    seats = enumerate(zip(options.bots, wins, strict=True), 1)
    rows = [[seat, bot, won, _share(won, options.rounds)] for seat, (bot, won) in seats]
    say(*columns([head, *rows]), "")
    say(words("commands.simulated", rounds=options.rounds, moves=moves, seconds=seconds))
    if unfinished := options.rounds - sum(wins):
        say(words("commands.unfinished", rounds=unfinished))
    return Status.SUCCESS


def _bots(text: str) -> list[Level]:
    bots = [YamlNode(name, "", 0).choice(Level) for name in text.split(",")]
    if len(bots) not in TABLE_SIZES:
        raise ContentError(Flaw.PLAYER_COUNT, subject=len(bots))
    return bots


def _recorded(rounds: Iterable[Round], path: Path, words: Words) -> Iterator[Round]:
    """The rounds, each written as it passes. The file is opened before the first is played."""
    size = 0
    try:
        with path.open("wb") as file:
            for n, round_ in enumerate(rounds):
                text = ("---\n" if n else "") + write_record(record_of(round_))
                size += file.write(text.encode())
                yield round_
    except BrokenPipeError:
        raise
    except OSError as error:
        raise file_error(error, path) from error
    if size > SIZE_LIMIT:
        complain(words("commands.records-too-large", file=path, limit=SIZE_LIMIT // 10**6))


def _share(wins: int, rounds: int) -> str:
    """The share of wins, with its 95% Wilson interval."""
    weight = rounds + _Z_95**2
    middle = (wins + _Z_95**2 / 2) / weight
    reach = _Z_95 * math.sqrt(wins * (rounds - wins) / rounds + _Z_95**2 / 4) / weight
    return f"{wins / rounds:.1%} ({abs(middle - reach):.1%} - {middle + reach:.1%})"
