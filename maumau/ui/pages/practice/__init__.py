"""Practice: a match against bots."""

from dataclasses import replace

from maumau.practice.game import Screen
from maumau.ui.kit import Node
from maumau.ui.pages.practice import live, score, setup, starter
from maumau.ui.pages.practice.saving import save, saved
from maumau.ui.runtime.visit import Visit

_SCREENS = {Screen.STARTER: starter.draw, Screen.TABLE: live.draw, Screen.SCORE: score.draw}


def opened(visit: Visit) -> None:
    """A match that was left in play waits until the learner is ready."""
    if (game := saved(visit)) and game.live and game.round.winner is None:
        save(visit, replace(game, paused=True))


def draw(visit: Visit) -> Node:
    game = saved(visit)
    return _SCREENS[game.screen](visit, game) if game else setup.draw(visit)
