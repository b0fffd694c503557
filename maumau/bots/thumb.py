"""Rules of thumb: how `beginner` and `regular` score their discards and calls."""

from collections import Counter
from collections.abc import Sequence

from maumau.engine import Call, Card, Play, Power, Suit, View, count_hand

CLOSE = 2
"""A player with this many cards, or fewer, is about to go out."""


def beginner(view: View, moves: Sequence[Play | Call]) -> list[float]:
    """Get rid of the card that counts most, keep wild cards, and call any suit in the hand."""
    held = _suit_lengths(view)

    def score(move: Play | Call) -> float:
        if isinstance(move, Call):
            return min(held[move.suit], 1)
        return 0 if _is_wild(view, move.card) else count_hand([move.card.rank])

    return [score(move) for move in moves]


def regular(view: View, moves: Sequence[Play | Call]) -> list[float]:
    """Stay in the longest suit, keep wild cards and defences, and hit whoever is nearly out."""
    held = _suit_lengths(view)
    return [
        held[move.suit]
        if isinstance(move, Call)
        else held[move.card.suit] + _timeliness(view, move.card)
        for move in moves
    ]


def _timeliness(view: View, card: Card) -> float:
    following, previous = view.sizes[view.neighbour(1)], view.sizes[view.neighbour(-1)]
    match view.rules.effect(card).power:
        case Power.WILD:
            return -100
        case Power.NEXT_DRAWS:
            return 8 if following <= CLOSE or view.owed else -0.5
        case Power.SKIP:
            return 6 if following <= CLOSE else 0.5
        case Power.REVERSE:
            return 4 if following <= CLOSE < previous else -4 if previous <= CLOSE else 0
        case Power.PREVIOUS_DRAWS:
            return 7 if previous <= CLOSE else 0.5
        case Power.CANCELS:
            return -0.5
        case Power.NONE:
            return 0


def _is_wild(view: View, card: Card) -> bool:
    return view.rules.effect(card).power is Power.WILD


def _suit_lengths(view: View) -> Counter[Suit]:
    return Counter(card.suit for card in view.hand if not _is_wild(view, card))
