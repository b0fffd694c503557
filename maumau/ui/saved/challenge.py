"""What this browser has done of the day's challenge and of the sprint."""

from typing import NamedTuple

from maumau.challenge.daily import DAYS, Days, day_at
from maumau.challenge.sprint import SCORES, Scores
from maumau.ui.runtime.visit import Visit


class Today(NamedTuple):
    number: int
    done: bool
    streak: int
    """Days in a row, up to today or to yesterday."""


def days_of(visit: Visit) -> Days:
    return visit.read(DAYS) or Days()


def todays_challenge(visit: Visit) -> Today:
    days, number = days_of(visit), day_at(visit.now)
    return Today(number, days.done(number), days.streak(number))


def scores_of(visit: Visit) -> Scores:
    return visit.read(SCORES) or Scores()
