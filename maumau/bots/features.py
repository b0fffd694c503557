"""What the expert notices about a discard or a call.

A feature is named `topic/detail`. Cards are known by effect, never by rank, so that the same
weights serve under any house rules. The coach has a sentence for each topic.
"""

from collections.abc import Sequence
from enum import StrEnum

from maumau.bots.memory import Memory
from maumau.engine import Call, Card, Play, Rank, Suit, View

Features = dict[str, float]

HEAVY = 4
"""A card that makes somebody draw this many is also weighed as a heavy one."""


class Virtue(StrEnum):
    """The topics other than a card's power. More of one is never worse: no weight is negative."""

    FOLLOW = "follow"
    """I hold more cards of the suit that is left on the table."""
    VARIETY = "variety"
    """The cards that I keep go on many different cards."""
    LACK = "lack"
    """Opponents have shown that they lack the suit."""
    DENY = "deny"
    """The suit is not one that an opponent called."""
    SEEN = "seen"
    """Many of the cards that would go on it are already out."""


def describe(view: View, moves: Sequence[Play | Call]) -> list[Features]:
    memory = Memory.of(view)
    return [
        _discard(view, memory, move.card)
        if isinstance(move, Play)
        else _suit(view, memory, move.suit, _tame(view, view.hand), view.neighbour(1), "call")
        for move in moves
    ]


def _receiver(view: View, card: Card) -> str:
    return view.neighbour(view.rules.effect(card).power.facts.hands_over)


def _tame(view: View, cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if not view.rules.effect(card).is_wild]


def _discard(view: View, memory: Memory, card: Card) -> Features:
    kept = list(view.hand)
    kept.remove(card)
    tame = _tame(view, kept)
    found = _power(view, card, kept) | _variety(tame, kept)
    if not view.rules.effect(card).is_wild:
        found |= _suit(view, memory, card.suit, tame, _receiver(view, card), "play")
        of_rank = sum(memory.seen.get(Card(card.rank, suit), 0) for suit in Suit)
        found["seen/rank"] = of_rank / 8
    return found


def _power(view: View, card: Card, kept: Sequence[Card]) -> Features:
    """The card's effect, crossed with how near each player is to going out."""
    effect = view.rules.live_effect(card)
    if effect.is_plain:
        return {}
    following, previous, beyond = (view.sizes[view.neighbour(steps)] for steps in (1, -1, 2))
    details = {
        "always": 1.0,
        "next": 1 / following,
        "next on one": float(following == 1),
        "previous": 1 / previous,
        "previous on one": float(previous == 1),
        "beyond": 1 / beyond,
        "mine": 1 / max(len(kept), 1),
        "mine on one": float(len(kept) == 1),
        "spare": float(any(view.rules.effect(other) == effect for other in kept)),
        "debt": float(view.owed > 0),
    }
    return {
        f"{effect.power}/{detail}{weight}": value
        for weight in (("", ", heavy") if effect.cards >= HEAVY else ("",))
        for detail, value in details.items()
        if value
    }


def _variety(tame: Sequence[Card], kept: Sequence[Card]) -> Features:
    suits = len({card.suit for card in tame}) / len(Suit)
    ranks = len({card.rank for card in tame}) / len(Rank)
    nearness = 1 / max(len(kept), 1)
    return {
        "variety/suits": suits,
        "variety/suits near the end": suits * nearness,
        "variety/ranks": ranks * 4,
    }


def _suit(
    view: View, memory: Memory, suit: Suit, tame: Sequence[Card], follower: str, by: str
) -> Features:
    """What it is worth to leave `suit` on the table, `by` a play or a call."""
    mine = [card for card in tame if card.suit is suit]
    others = {name: size for name, size in view.sizes.items() if name != view.me}
    lack = memory.lacks[follower].get(suit, 0.0)
    out = sum(copies for card, copies in memory.seen.items() if card.suit is suit) - len(mine)
    return {
        f"follow/{by}: any": float(bool(mine)),
        f"follow/{by}: length": min(len(mine), 4) / 4,
        f"follow/{by}: share": len(mine) / max(len(tame), 1),
        f"follow/{by}: attack": float(any(view.rules.effect(card).cards for card in mine)),
        f"lack/{by}: follower": lack,
        f"lack/{by}: follower near the end": lack / others[follower],
        f"lack/{by}: others": sum(
            memory.lacks[name].get(suit, 0.0) / size
            for name, size in others.items()
            if name != follower
        ),
        f"deny/{by}": -sum(
            1 / size for name, size in others.items() if memory.wants.get(name) is suit
        ),
        f"seen/{by}: suit": out / 13,
    }
