"""The `table` and `rules` of a record."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from maumau.content.errors import ContentError, Faults, nearest, read_each
from maumau.content.notation import find_player, read_card, read_effect, read_group, read_suit
from maumau.content.tree import YamlNode
from maumau.engine import (
    CEARENSE,
    RULE_SETS,
    Card,
    Effect,
    Flaw,
    Group,
    Position,
    RuleSet,
    SetupError,
    deal,
)

T = TypeVar("T")

_OPTIONAL_KEYS = ("top", "turn", "opener", "stock", "pile", "rest", "suit", "clockwise", "owed")
_KEY_AT_FAULT = {
    Flaw.PLAYER_COUNT: "hands",
    Flaw.TWO_STARTS: "opener",
    Flaw.NOTHING_TO_TURN: "opener",
    Flaw.SUIT_WITHOUT_WILD: "suit",
    Flaw.DEBT_WITHOUT_CARD: "owed",
}


def read_rules(node: YamlNode | None) -> RuleSet:
    """A set's name, or `{base: NAME, effects: {GROUP: EFFECT}}`."""
    if node is None or node.is_null:
        return CEARENSE
    if node.is_text:
        return RULE_SETS[node.choice(RULE_SETS)]
    fields = node.fields(optional=("base", "effects"))
    base = RULE_SETS[fields["base"].choice(RULE_SETS)] if "base" in fields else CEARENSE
    changes: dict[Group, Effect] = {}
    lines: dict[Group, int] = {}
    for key, effect in fields["effects"].pairs() if "effects" in fields else ():
        group = key.read(read_group)
        if group in changes:
            raise key.error("duplicate-key", text=key.text(), first=lines[group])
        changes[group], lines[group] = effect.read(read_effect), key.line
    return base.changed(changes) if changes else base


def read_cards(node: YamlNode) -> tuple[Card, ...]:
    return read_each(node.items(), lambda item: item.read(read_card))


def read_player(node: YamlNode, players: Collection[str]) -> str:
    """One of `players`, in any letter case."""
    name = find_player(node.text(), players)
    if name not in players:
        raise node.error("unknown-player", nearest(name, players), subject=name)
    return name


def read_table(node: YamlNode, rules: RuleSet = CEARENSE) -> Position:
    """A position that can be laid under `rules`."""
    written = node.fields(required=("hands",), optional=_OPTIONAL_KEYS)
    faults = Faults()
    dealt = written["hands"].pairs()
    hands = {name.text(): faults.read(partial(read_cards, hand)) for name, hand in dealt}
    fields = {key: value for key, value in written.items() if _is_given(key, value, hands)}

    def given(key: str, read: Callable[[YamlNode], T], default: T) -> T:
        return faults.read(partial(read, fields[key])) if key in fields else default

    no_cards: tuple[Card, ...] = ()
    lay = partial(
        Position,
        hands=hands,
        top=given("top", lambda top: top.read(read_card), None),
        turn=given("turn", lambda name: read_player(name, hands), None),
        opener=given("opener", lambda name: read_player(name, hands), None),
        suit=given("suit", lambda suit: suit.read(read_suit), None),
        clockwise=given("clockwise", YamlNode.flag, True),
        owed=given("owed", lambda owed: owed.integer(least=0), 0),
        stock=given("stock", read_cards, no_cards),
        pile=given("pile", read_cards, no_cards),
        rest="pile" if given("rest", _is_pile, False) else "stock",
    )
    faults.settle()
    position = lay()
    try:
        position.check(rules)
    except SetupError as error:
        place = _at_fault(error, fields) or node
        raise place.error(error.flaw, subject=error.subject) from None
    return position


def read_deal(node: YamlNode, rules: RuleSet, seed: int) -> Position:
    """A fresh deal: `{players: [NAME, …], opener: NAME}`."""
    fields = node.fields(required=("players", "opener"))
    players = [name.text() for name in fields["players"].items()]
    try:
        return deal(players, read_player(fields["opener"], players), rules, seed).start
    except SetupError as error:
        raise fields["players"].error(error.flaw, subject=error.subject) from None


def seated(fields: Mapping[str, YamlNode]) -> tuple[str, ...]:
    """The players of a `table` or a `deal` that has faults, as far as they can be told."""
    with suppress(ContentError):
        if "table" in fields and (hands := fields["table"].get("hands")):
            return tuple(name.text() for name, _ in hands.pairs())
        if "deal" in fields and (players := fields["deal"].get("players")):
            return tuple(name.text() for name in players.items())
    return ()


def _is_given(key: str, value: YamlNode, players: Collection[str]) -> bool:
    """A null leaves a key out, unless it is what somebody is called."""
    if key == "hands" or not value.is_null:
        return True
    return key in ("turn", "opener") and find_player(value.text(), players) in players


def _is_pile(rest: YamlNode) -> bool:
    return rest.choice(("stock", "pile")) == "pile"


def _at_fault(error: SetupError, fields: dict[str, YamlNode]) -> YamlNode | None:
    """Where the engine's objection is written."""
    if error.flaw is Flaw.EMPTY_HAND:
        names = (name for name, _ in fields["hands"].pairs())
        return next(name for name in names if name.text() == error.subject)
    if error.flaw is Flaw.THIRD_COPY:
        copies = Counter[Card]()
        for node in _card_nodes(fields):
            copies[card := node.read(read_card)] += 1
            if str(card) == error.subject and copies[card] == 3:
                return node
    return fields.get(_KEY_AT_FAULT.get(error.flaw, ""))


def _card_nodes(fields: dict[str, YamlNode]) -> list[YamlNode]:
    """Every listed card, in the order of the file."""
    nodes = []
    for key, value in fields.items():
        if key == "hands":
            nodes += [card for _, hand in value.pairs() for card in hand.items()]
        elif key in ("stock", "pile"):
            nodes += value.items()
        elif key == "top":
            nodes.append(value)
    return nodes
