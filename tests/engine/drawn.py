"""Positions drawn in a line, so that a test reads as a rule."""

from collections import Counter

import pytest

from maumau.content.notation import read_effect, read_group, read_move
from maumau.engine import CEARENSE, DECK, Card, Position, RefusedError, Round, View

EIGHT = ("Ana", "Bia", "Caio", "Duda", "Edu", "Fabi", "Gil", "Hugo")
FOUR = EIGHT[:4]

card = Card.of


def cards(text):
    return [card(code) for code in text.split()]


def table(*, rules=CEARENSE, top=None, stock="", pile="", **drawn):
    """Ana, Bia, Caio and Duda, with Ana to play. A hand that is not drawn is three plain cards."""
    hands = {name: cards(drawn.pop(name)) for name in EIGHT if name in drawn}
    seen = {*cards(f"{top or ''} {stock} {pile}"), *(c for hand in hands.values() for c in hand)}
    spare = (c for c in DECK if c not in seen and c.rank in ["2", "3", "4", "6", "8", "10"])
    for name in FOUR:
        if name not in hands:
            hands[name] = [next(spare) for _ in range(3)]
    if "opener" not in drawn:
        drawn.setdefault("turn", "Ana")
    start = Position(
        hands={name: tuple(hands[name]) for name in EIGHT if name in hands},
        top=top and card(top),
        stock=tuple(cards(stock)),
        pile=tuple(cards(pile)),
        **drawn,
    )
    return Round(start, rules)


def dry(**drawn):
    """A table where Duda holds every card that is not drawn, so that there are no more."""
    start = table(**drawn).start
    hoard = (*start.hands["Duda"], *start.unlisted())
    return table(Duda=" ".join(map(str, hoard)), **_texts(start, "Bia", "Caio"), **drawn)


def _texts(start, *names):
    return {name: " ".join(map(str, start.hands[name])) for name in names}


def house(effects, base=CEARENSE):
    return base.changed({read_group(key): read_effect(text) for key, text in effects.items()})


def play(game, *moves):
    for move in moves:
        game.apply(read_move(move))
    return game


def refused(game, move):
    """Why the engine refuses `move`, having checked that it changed nothing."""
    before = everything(game)
    with pytest.raises(RefusedError) as raised:
        game.apply(read_move(move) if isinstance(move, str) else move)
    assert everything(game) == before
    return raised.value.reason


def sizes(game):
    return {name: len(hand) for name, hand in game.hands.items()}


def fouls(game):
    return [(penalty.who, penalty.foul, penalty.cards) for penalty in game.penalties]


def all_cards(game):
    held = [c for hand in game.hands.values() for c in hand]
    return Counter([*held, game.top, *game.stock, *game.pile])


def everything(game):
    return [View.of(game, name) for name in game.players], game.stock, game.pile, [*game.moves]
