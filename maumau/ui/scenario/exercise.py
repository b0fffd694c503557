"""A scenario as a page sets it to the learner.

A page that plays scenarios defines `exercise(visit) -> Exercise | None`, and draws
`player.play(visit, exercise)`. The player's actions find their scenario through that function.
"""

from collections.abc import Callable
from dataclasses import dataclass

from maumau.content.scenario import Scenario
from maumau.course.effort import EFFORT, Effort
from maumau.ui.kit import Child
from maumau.ui.runtime.routes import page_at
from maumau.ui.runtime.visit import Visit


@dataclass(frozen=True, slots=True, kw_only=True)
class Way:
    label: str
    link: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Exercise:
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


def on_screen(visit: Visit) -> Exercise | None:
    exercise = getattr(page_at(visit.route), "exercise", None)
    return exercise(visit) if exercise else None


def effort_at(visit: Visit, exercise: Exercise) -> Effort:
    kept = visit.read(EFFORT, tab=True) or Effort("")
    return kept if kept.key == exercise.key else Effort(exercise.key, unhurried=kept.unhurried)


def keep(visit: Visit, effort: Effort) -> None:
    visit.write(EFFORT, effort, tab=True)


def leave(visit: Visit) -> None:
    """Make the next scenario start afresh, even if it is the last one played."""
    if kept := visit.read(EFFORT, tab=True):
        keep(visit, Effort("", unhurried=kept.unhurried))
