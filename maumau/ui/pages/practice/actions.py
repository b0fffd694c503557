"""What the learner and the clock can do to a match in play."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from maumau.engine import Collude, Influence, Refusal, RefusedError
from maumau.practice import learner, opponents
from maumau.practice.game import Game, Screen
from maumau.practice.settings import SETTINGS, Mode, Pace
from maumau.text.narration import tell_refusal
from maumau.ui.pages.practice.saving import save, saved
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.visit import Visit
from maumau.ui.saved.mistakes import open_review
from maumau.ui.table import Tap

Aside = Literal["hint", "talk", "rule", "menu", "leave"]


def table_key(game: Game) -> str:
    return f"practice-{game.seed}-{game.number}"


@action("practice.move")
def move(visit: Visit, tap: Tap) -> None:
    visit.tool = None
    _change(visit, lambda game: learner.act(game, tap.move(game.learner), tap.at))


@action("practice.tick")
def tick(visit: Visit, at: int) -> None:
    _change(visit, lambda game: opponents.tick(game, at))


@action("practice.onward")
def onward(visit: Visit, screen: Screen) -> None:
    visit.tool = None
    _change(visit, lambda game: game.onward(screen))


@action("practice.pause")
def pause(visit: Visit, paused: bool) -> None:
    visit.tool = None
    _change(visit, lambda game: replace(game, paused=paused))


@action("practice.adjust")
def adjust(visit: Visit, mode: Mode, pace: Pace) -> None:
    """Change the help and the pace, for this match and the next."""
    if game := saved(visit):
        settings = replace(game.settings, mode=mode, pace=pace)
        visit.write(SETTINGS, settings)
        save(visit, replace(game, settings=settings))


@action("practice.show")
def show(visit: Visit, aside: Aside | None = None) -> None:
    visit.tool = aside


@action("practice.answer")
def answer(visit: Visit, accept: bool) -> None:
    _change(visit, lambda game: learner.answer(game, _seen(visit, game), accept=accept))


@action("practice.sway")
def sway(visit: Visit) -> None:
    visit.tool = None
    _change(visit, lambda game: learner.act(game, Influence(game.learner), _seen(visit, game)))


@action("practice.propose")
def propose(visit: Visit, bot: str) -> None:
    visit.tool = None
    if not (game := saved(visit)) or bot not in game.bots:
        return
    if opponents.accepts(game, bot):
        deal = Collude(game.learner, (bot,))
        _change(visit, lambda game: learner.act(game, deal, _seen(visit, game)))
    else:
        visit.tell(visit.words("practice.turned-down", who=bot))


@action("practice.review")
def review(visit: Visit) -> None:
    if (game := saved(visit)) and game.round.winner is not None:
        open_review(visit, game.round, game.learner)


def _change(visit: Visit, step: Callable[[Game], Game]) -> None:
    if game := saved(visit):
        try:
            save(visit, step(game))
        except RefusedError as error:
            if error.reason is not Refusal.ROUND_OVER:
                visit.tell(tell_refusal(visit.words, error.reason))


def _seen(visit: Visit, game: Game) -> int:
    return min(visit.seen.get(table_key(game), len(game.moves)), len(game.moves))
