"""A move that crossed others on its way. What was seen is never taken back, so the move is made
now, waits for somebody's fair moment, or is let off.
"""

from collections.abc import Iterator
from enum import Enum, auto

from maumau.engine import Denounce, Move, Round, Shout
from maumau.engine import events as ev


class Standing(Enum):
    GOOD = auto()
    IDLE = auto()
    """A shout that does nothing and costs nothing."""
    FOUL = auto()
    REFUSED = auto()


class FairMoment(Enum):
    """After somebody comes down to one card: theirs to shout, then everybody's to denounce."""

    TO_SHOUT = auto()
    TO_DENOUNCE = auto()


def standing(round_: Round, move: Move) -> Standing:
    if round_.refusal(move):
        return Standing.REFUSED
    events = round_.copy().apply(move)
    if any(isinstance(event, ev.Penalty) and event.who == move.who for event in events):
        return Standing.FOUL
    return Standing.IDLE if ev.Shouted(move.who, counts=False) in events else Standing.GOOD


def overtaken(round_: Round, move: Move, at: int) -> bool:
    """Whether `move`, made on a screen that showed `at` moves, fails only for what came since."""
    if at == len(round_.moves) or (now := standing(round_, move)) is Standing.GOOD:
        return False
    seen = {standing(screen, move) for screen in _screens(round_, move.who, at)}
    return Standing.GOOD in seen or (now not in seen and seen != {Standing.FOUL})


def cuts_short(round_: Round, move: Move) -> FairMoment | None:
    """The later of the fair moments that `move` would end for somebody else."""
    silent = round_.denounceable
    if silent in (None, move.who) or isinstance(move, Shout) or round_.refusal(move):
        return None
    after = round_.copy()
    after.apply(move)
    if after.denounceable != silent and not isinstance(move, Denounce):
        return FairMoment.TO_DENOUNCE
    return FairMoment.TO_SHOUT if after.may_shout != round_.may_shout else None


def _screens(round_: Round, who: str, at: int) -> Iterator[Round]:
    """What was painted, and that with the player's own moves that were still on their way."""
    painted = round_.rewound(at)
    yield painted
    if own := [move for move in round_.moves[at:] if move.who == who]:
        meant = painted.copy()
        for move in own:
            if not meant.refusal(move):
                meant.apply(move)
        yield meant
