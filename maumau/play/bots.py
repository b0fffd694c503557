"""Seats that a character drives. All that it does follows from its view and its luck."""

from collections.abc import Callable

from maumau.bots import choose, habits
from maumau.bots.characters import Character
from maumau.bots.habits import Offer, Plea
from maumau.engine import Luck, Move, Play, Round, View

LuckFor = Callable[..., Luck]
"""Gives the luck of this position for a purpose."""


def aside(bot: Character, round_: Round, seat: str, luck: LuckFor) -> Move | Plea | Offer | None:
    """What the bot does now without waiting for its turn."""
    return habits.interjection(bot.habits, View.of(round_, seat), luck("aside", seat))


def accepts(bot: Character, round_: Round, seat: str, luck: LuckFor) -> bool:
    """Whether the bot takes a deal now. Asking again gets the same answer."""
    return habits.accepts(bot.habits, View.of(round_, seat), luck("deal", seat))


def turn(bot: Character, round_: Round, seat: str, luck: LuckFor) -> list[Move]:
    """The bot's move and, in the same breath, its shout.

    A shout that came a step later would leave a moment in which every bot could be denounced.
    """
    move = choose(bot.level, View.of(round_, seat), luck("turn"))
    if not isinstance(move, Play):
        return [move]
    trial = round_.copy()
    trial.apply(move)
    shout = habits.shout(bot.habits, View.of(trial, seat), luck("shout"))
    return [move, shout] if shout else [move]
