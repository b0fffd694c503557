"""The sprint in this tab, and what a person does in it."""

from contextlib import suppress
from dataclasses import replace

from maumau.challenge.sprint import SCORES, SPRINT, Sprint
from maumau.engine import RefusedError
from maumau.play.guest import GUEST
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.parameters import number_in
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.challenge import scores_of
from maumau.ui.table import Tap


def now_of(visit: Visit) -> int:
    return int(visit.now.timestamp() * 1000)


def current(visit: Visit) -> Sprint | None:
    """Whoever looks at a sprint whose time is up ends it."""
    sprint = visit.read(SPRINT, tab=True)
    if sprint and not sprint.over and now_of(visit) >= sprint.settled().ends:
        return _finish(visit, sprint)
    return sprint


@action("sprint.begin")
def begin(visit: Visit, again: bool = False) -> None:
    """A friend's link lays the friend's tables, once."""
    if _running(visit):
        return
    if again:
        visit.go(href("sprint"), replace=True)
    seed = number_in(visit, "seed")
    seed = visit.new_seed() if seed is None else seed
    visit.write(SPRINT, Sprint.begin(seed, now_of(visit), scores_of(visit).best), tab=True)


@action("sprint.moved")
def moved(visit: Visit, tap: Tap) -> None:
    if sprint := _running(visit):
        with suppress(RefusedError):
            moves = sprint.table.act(sprint.moves, tap.move(GUEST), tap.at)
            visit.write(SPRINT, replace(sprint, moves=moves), tab=True)


@action("sprint.ticked")
def ticked(visit: Visit, at: int) -> None:
    if sprint := _running(visit):
        visit.write(SPRINT, replace(sprint, moves=sprint.table.tick(sprint.moves, at)), tab=True)


@action("sprint.next")
def next_table(visit: Visit, at: int) -> None:
    if sprint := _running(visit):
        visit.write(SPRINT, sprint.settled(), tab=True)


@action("sprint.stop")
def stop(visit: Visit) -> None:
    if sprint := _running(visit):
        _finish(visit, sprint)


def _running(visit: Visit) -> Sprint | None:
    sprint = current(visit)
    return None if sprint is None or sprint.over else sprint


def _finish(visit: Visit, sprint: Sprint) -> Sprint:
    sprint = replace(sprint.settled(), over=True)
    visit.write(SPRINT, sprint, tab=True)
    visit.write(SCORES, scores_of(visit).having(sprint))
    return sprint
