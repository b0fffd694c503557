"""Rules of thumb: how `beginner` and `regular` score their discards and calls."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from maumau.engine import Call, Card, Play, Power, Suit, View, count_hand


def beginner(view: View, moves: Sequence[Play | Call]) -> list[float]:
    """Get rid of the card that counts most, keep wild cards, and call any suit in the hand."""
    held = _suit_lengths(view)

    def score(move: Play | Call) -> float:
        if isinstance(move, Call):
            return min(held[move.suit], 1)
        return 0 if view.rules.effect(move.card).is_wild else count_hand([move.card.rank])

    return [score(move) for move in moves]


def regular(view: View, moves: Sequence[Play | Call]) -> list[float]:
    """Stay in the longest suit, keep wild cards and defences, and hit whoever is nearly out."""
    held, ranks = _suit_lengths(view), Counter(card.rank for card in view.hand)
    return [
        held[move.suit]
        if isinstance(move, Call)
        else held[move.card.suit] + ranks[move.card.rank] / 2 + _timeliness(view, move.card)
        for move in moves
    ]


def _timeliness(view: View, card: Card) -> float:
    """What playing a special card now is worth, in cards of a suit."""
    following, previous = view.sizes[view.neighbour(1)], view.sizes[view.neighbour(-1)]
    match power := view.rules.live_effect(card).power:
        case Power.WILD:
            return -100
        case Power.NEXT_DRAWS:
            return {1: 6, 2: 0.25}.get(following, -1.75)
        case Power.SKIP:
            return 1 / following + 1 / len(view.hand) - 0.5
        case Power.REVERSE:
            return 1.5 / following - 2 / previous
        case Power.PREVIOUS_DRAWS:
            return 4 / previous
        case Power.CANCELS:
            return -1.25
        case Power.NONE:
            return 0
        case _:
            assert_never(power)


def _suit_lengths(view: View) -> Counter[Suit]:
    return Counter(card.suit for card in view.hand if not view.rules.effect(card).is_wild)
