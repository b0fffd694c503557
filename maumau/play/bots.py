"""Seats that a character drives. All that it does follows from its view and its luck."""

from collections.abc import Callable
from dataclasses import replace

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
    move = choose(bot.level, _inclined(bot, View.of(round_, seat)), luck("turn"))
    if not isinstance(move, Play):
        return [move]
    trial = round_.copy()
    trial.apply(move)
    shout = habits.shout(bot.habits, View.of(trial, seat), luck("shout"))
    return [move, shout] if shout else [move]


def _inclined(bot: Character, view: View) -> View:
    """The view with only the options that the bot cares for, unless that leaves none."""
    plays = [move for move in view.options if isinstance(move, Play)]
    debts = [move for move in plays if view.rules.effect(move.card).makes_debt]
    if bot.holds_back and len(view.hand) == 1:
        wanted = [move for move in view.options if move not in plays]
    elif bot.picks_on == view.neighbour(1):
        wanted = [*debts]
    elif bot.picks_on and not view.owed:
        wanted = [move for move in view.options if move not in debts]
    else:
        return view
    return replace(view, options=tuple(wanted) or view.options)
