"""The state of a round, as `maumau replay --json` prints it."""

from typing import Any

from maumau.engine import Round


def state(round_: Round) -> dict[str, Any]:
    """Plain JSON values. Every hand is open, so this is not for a bot or a page in play."""
    result = round_.result
    return {
        "hands": {name: [str(card) for card in hand] for name, hand in round_.hands.items()},
        "top": str(round_.top),
        "clockwise": round_.clockwise,
        "owed": round_.owed,
        "suit": round_.suit and round_.suit.value,
        "turn": round_.turn,
        "playable": [str(card) for card in round_.playable],
        "denounceable": round_.denounceable,
        "penalties": [
            {"who": penalty.who, "rule": penalty.foul.value, "cards": penalty.cards}
            for penalty in round_.penalties
        ],
        "stock": len(round_.stock),
        "pile": len(round_.pile),
        "winner": round_.winner,
        "counts": result and dict(result.counts),
        "points": result and result.points,
    }
