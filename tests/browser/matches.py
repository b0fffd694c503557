"""Start a seeded match in a browser, and play on."""

from dataclasses import replace

from maumau.practice import clock
from maumau.practice.game import GAME
from maumau.practice.settings import Pace
from tests.practice.playing import ME, dealt, next_move


def start_match(learner, seed=1, **settings):
    """Sit down at a match that has just been dealt. Unless told otherwise, it has no clock."""
    return sit_at(learner, dealt(seed, **{"pace": Pace.STEP, **settings}))


def sit_at(learner, game, **settings):
    """Put `game` in the browser, with other `settings` if given, and go on from there."""
    game = replace(game, settings=replace(game.settings, **settings))
    loaded = learner.page.url.startswith(learner.url)
    if not loaded:
        learner.open("practice")
    learner.store(GAME.name, GAME.dump(game))
    learner.go("practice")
    return resume(learner) if game.live and game.round.winner is None else learner


def resume(learner):
    """Go on with a match that a reload has paused."""
    return learner.press(learner.words("practice.resume"))


def saved_game(learner):
    """The match in the browser's storage, with the learner called `ME` in any language."""
    return GAME.load(learner.stored(GAME.name)).renamed(ME)


def play_on(learner, steps=None, make=None):
    """Take that many steps at a table with no clock, or all that are left in the round.

    The learner plays well and always shouts. `make(move)` replaces tapping; None is the next step.
    """
    make = make or (lambda move: learner.move(move) if move else learner.step())
    game, taken = saved_game(learner), 0
    while game.round.winner is None and taken != steps:
        make(None if clock.running(game) and game.round.may_shout != ME else next_move(game))
        before, game, taken = game, saved_game(learner), taken + 1
        assert game != before, learner.text
    return game
