"""When the bots get their next look at the table.

Nothing here asks whether a bot has shouted, so no pause can tell who forgot.
"""

from maumau.engine import Rule
from maumau.engine import events as ev
from maumau.practice.game import Game
from maumau.practice.settings import Pace

BEAT = {Pace.SLOW: 1600, Pace.STEADY: 900, Pace.FAST: 400}
"""Milliseconds before a bot's move."""

FAIR_MOMENT = {Pace.SLOW: 5000, Pace.STEADY: 3000, Pace.FAST: 1800}
"""Milliseconds in which the learner may shout, or denounce, before any bot does anything."""


def running(game: Game) -> bool:
    """Whether a tick is due. On the learner's turn the bots get one look, which may be idle."""
    if not game.live or game.round.winner is not None:
        return False
    if game.round.turn != game.learner:
        return True
    return not game.settled and (game.settings.pace is not Pace.STEP or _races(game))


def delay(game: Game) -> int | None:
    """How long that tick waits, or None if it waits for a tap."""
    just_dealt = not game.moves
    if just_dealt or _races(game):
        return FAIR_MOMENT.get(game.settings.pace)
    beat = BEAT.get(game.settings.pace)
    return beat and beat * (2 if _worth_reading(game) else 1)


def _worth_reading(game: Game) -> bool:
    """Whether the last thing said is a penalty, or a special card's blow to the learner."""
    match next(e for e in reversed(game.round.events) if not isinstance(e, ev.Shouted)):
        case ev.Penalty():
            return True
        case ev.Skipped(who) | ev.Drew(who, rule=Rule.PREVIOUS_DRAWS):
            return who == game.learner
    return False


def _races(game: Game) -> bool:
    """Whether the learner owes a shout, or a bot has just come down to one card."""
    if game.round.may_shout == game.learner:
        return True
    for event in reversed(game.round.events):
        match event:
            case ev.WindowOpened():
                return event.who != game.learner
            case ev.Drew(rule=Rule.PREVIOUS_DRAWS):
                pass
            case ev.Drew(rule=Rule.DRAWING) if event.who == game.learner:
                pass
            case ev.Discarded() | ev.Called() | ev.Drew() | ev.Passed():
                return False
    return False
