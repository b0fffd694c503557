"""The hints and misses that still count against a scenario, and where its learner is.

They outlive the try in hand, so that leaving a scenario and opening it again forgives nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from maumau.course.effort import Count
from maumau.course.progress import Progress
from maumau.saving.stored import Stored


class Slip(NamedTuple):
    hints: Count = 0
    misses: Count = 0


@dataclass(frozen=True, slots=True)
class Slips:
    made: Mapping[str, Slip] = field(default_factory=dict)
    """By scenario, since it was last solved."""
    here: str = ""
    """The scenario that was opened last."""

    def at(self, scenario: str) -> Slip:
        return self.made.get(scenario, Slip())

    def noting(self, scenario: str, slip: Slip) -> "Slips":
        made = {**self.made, scenario: slip}
        return Slips({id_: each for id_, each in made.items() if any(each)}, scenario)

    def without(self, lesson: str) -> "Slips":
        kept = {id_: each for id_, each in self.made.items() if not id_.startswith(f"{lesson}/")}
        return replace(self, made=kept)


SLIPS = Stored("slips", Slips, private=True)


class Place(NamedTuple):
    """How far a learner is along a lesson or the quick path."""

    scenario: str | None
    """The one to go on with; None once all are solved."""
    solved: int
    total: int
    misses: int
    """At `scenario`."""


def place_on(path: Sequence[str], progress: Progress, slips: Slips) -> Place:
    at_work = slips.here in path and not progress.stars(slips.here)
    here = slips.here if at_work else progress.next_unsolved(path)
    solved = sum(bool(progress.stars(id_)) for id_ in path)
    return Place(here, solved, len(path), slips.at(here).misses if here else 0)
