"""A record's `expect`, compared with what the engine makes of the record."""

import json
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from maumau.content.errors import ContentError, RefusedMoveError
from maumau.content.notation import read_card, read_suit
from maumau.content.records import Record
from maumau.content.replay import state
from maumau.content.tables import read_cards, read_player
from maumau.content.tree import YamlNode
from maumau.engine import Foul

Reader = Callable[[YamlNode], object]


def verify(record: Record) -> list[ContentError]:
    """Every way in which the record does not end as it says; a refusal must be expected too.

    Beside `refused`, the other keys speak of the state just before the refused move.
    """
    readers = _readers(tuple(record.start.hands))
    try:
        fields = record.expect.fields(optional=readers) if record.expect else {}
        expected = {key: readers[key](node) for key, node in fields.items()}
    except ContentError as error:
        return [error]
    try:
        found = state(record.play()) | {"refused": None}
    except RefusedMoveError as error:
        if expected.get("refused") is None:
            return [error]
        before = Record(record.start, record.rules, record.seed, record.moves[: error.move - 1])
        found = state(before.play()) | {"refused": error.move}
    return [
        fields[key].error("unexpected", key=key, expected=_json(value), found=_json(actual))
        for key, value in expected.items()
        if (actual := _comparable(key, found[key], value)) != value
    ]


def _comparable(key: str, found: Any, expected: object) -> object:
    """`found` with its cards sorted, and only the players that `expected` lists."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {name: _comparable(key, found[name], None) for name in expected}
    return sorted(found) if key in ("hands", "playable") and isinstance(found, list) else found


def _readers(players: Collection[str]) -> dict[str, Reader]:
    player = partial(read_player, players=players)

    def or_null(read: Reader) -> Reader:
        return lambda node: None if node.is_null else read(node)

    def somebody(node: YamlNode) -> object:
        return node.text() if node.text() in players else or_null(player)(node)

    def by_player(read: Reader) -> Reader:
        return or_null(lambda node: {player(name): read(value) for name, value in node.pairs()})

    def penalty(node: YamlNode) -> object:
        fields = node.fields(required=("who", "rule", "cards"))
        return {
            "who": player(fields["who"]),
            "rule": fields["rule"].choice(Foul),
            "cards": fields["cards"].integer(),
        }

    return {
        "hands": by_player(_sorted_cards),
        "top": lambda node: str(node.read(read_card)),
        "clockwise": YamlNode.flag,
        "owed": YamlNode.integer,
        "suit": or_null(lambda node: node.read(read_suit)),
        "turn": somebody,
        "playable": _sorted_cards,
        "denounceable": somebody,
        "penalties": lambda node: [penalty(item) for item in node.items()],
        "stock": YamlNode.integer,
        "pile": YamlNode.integer,
        "winner": somebody,
        "counts": by_player(YamlNode.integer),
        "points": by_player(YamlNode.integer),
        "refused": or_null(lambda node: node.integer(least=1)),
    }


def _sorted_cards(node: YamlNode) -> list[str]:
    return sorted(map(str, read_cards(node)))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")
