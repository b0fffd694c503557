"""A scenario as a page puts it on stage.

A page that plays scenarios defines `staged(visit) -> Staged | None`, and draws
`player.play(visit, staged)`. The player's actions find their scenario through that function.
"""

from collections.abc import Callable
from dataclasses import dataclass

from maumau.content.scenario import Scenario
from maumau.training.learn.stay import STAY, Stay
from maumau.ui.kit import Child
from maumau.ui.routes import page_at
from maumau.ui.visit import Visit


@dataclass(frozen=True, slots=True, kw_only=True)
class Way:
    label: str
    link: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Staged:
    key: str
    """Names the scenario. A new key starts afresh."""
    scenario: Scenario
    back: Way
    onward: Way
    """Offered once it is solved."""
    skip: Way | None = None
    place: Child = None
    """Where this is in a lesson, shown under the title."""
    solved: Callable[[Visit, int], None] | None = None
    """Called with the stars earned."""
    graded: bool = True
    """Whether mistakes go to the review schedule."""


def on_stage(visit: Visit) -> Staged | None:
    staged = getattr(page_at(visit.route), "staged", None)
    return staged(visit) if staged else None


def stay_at(visit: Visit, staged: Staged) -> Stay:
    kept = visit.read(STAY, tab=True) or Stay("")
    return kept if kept.key == staged.key else Stay(staged.key, unhurried=kept.unhurried)


def keep(visit: Visit, stay: Stay) -> None:
    visit.write(STAY, stay, tab=True)


def leave(visit: Visit) -> None:
    """Make the next scenario start afresh, even if it is the last one played."""
    if kept := visit.read(STAY, tab=True):
        keep(visit, Stay("", unhurried=kept.unhurried))
