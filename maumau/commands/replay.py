"""`maumau replay`: the state after each record's last move."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from maumau.commands.terminal import Status, add_json, columns, complain, progress, say, say_json
from maumau.content import ContentError, Record, RefusedMoveError, read_records, state
from maumau.content.decoding import SIZE_LIMIT
from maumau.engine import Round
from maumau.text import Words
from maumau.text.narration import tell
from maumau.text.words import face


def add_options(parser: ArgumentParser, words: Words) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=words("commands.replay-file"))
    add_json(parser, words)


def run(options: Namespace, words: Words) -> int:
    status = Status.SUCCESS
    shown = not options.json and not sys.stdout.isatty()
    with progress(words("commands.replaying"), None, shown):
        for number, record in enumerate(_records(options.files), 1):
            try:
                if isinstance(record, ContentError):
                    raise record
                round_ = record.play()
            except ContentError as error:
                status = Status.UNUSABLE
                complain(error.explain(words))
                if options.json:
                    move = {"move": error.move} if isinstance(error, RefusedMoveError) else {}
                    say_json({"error": error.explain(words), **move})
                continue
            if options.json:
                say_json(state(round_))
            else:
                title = record.title or words("commands.record", number=number)
                say(title, *(f"  {line}".rstrip() for line in _story(round_, words)), "")
    return status


def _records(files: list[str]) -> Iterator[Record | ContentError]:
    for file in files:
        if file == "-":
            yield from read_records(sys.stdin.buffer.read(SIZE_LIMIT + 1), "<stdin>")
        else:
            yield from read_records(Path(file))


def _story(round_: Round, words: Words) -> list[str]:
    told = [tell(words, event) for event in round_.events]
    seats = [[name, " ".join(map(face, hand))] for name, hand in round_.hands.items()]
    if result := round_.result:
        for seat, name in zip(seats, round_.players, strict=True):
            score = words("commands.score", count=result.counts[name], points=result.points[name])
            seat.append(score)
    return [*told, *([""] if told else []), *columns(seats), *_table(round_, words)]


def _table(round_: Round, words: Words) -> list[str]:
    if round_.turn is None:
        return []
    rows = {
        "top": face(round_.top),
        "suit": words.suit(round_.suit) if round_.suit else words("commands.to-be-called"),
        "turn": round_.turn,
        "direction": words.direction(round_.clockwise),
        "owed": words.cards(round_.owed) if round_.owed else "",
        "playable": " ".join(map(face, round_.playable)),
        "denounceable": round_.denounceable,
        "stock": words.cards(len(round_.stock)),
    }
    return ["", *columns([words(f"commands.{key}"), text] for key, text in rows.items() if text)]
