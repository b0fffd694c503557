"""Handing a round over to the review and to the quiz."""

from maumau.content.records import record_of
from maumau.content.writing import write_record
from maumau.engine import Round
from maumau.training.review.moments import MOMENTS, Moments
from maumau.training.review.rounds import LAST_ROUND, LastRound
from maumau.training.schedule import SCHEDULE, Schedule
from maumau.ui.visit import Visit, href


def keep_round(visit: Visit, round_: Round, learner: str) -> None:
    """Make this the round that the review opens, and keep its mistakes."""
    visit.write(LAST_ROUND, LastRound(write_record(record_of(round_)), learner))
    keep_mistakes(visit, round_, learner)


def open_review(visit: Visit, round_: Round, learner: str) -> None:
    keep_round(visit, round_, learner)
    visit.go(href("review"))


def keep_mistakes(visit: Visit, round_: Round, learner: str) -> None:
    """Save each mistake for the quiz and make its rule due: once, however often this is called."""
    moments = visit.read(MOMENTS) or Moments()
    if not (fresh := moments.unknown(round_, learner)):
        return
    schedule = visit.read(SCHEDULE) or Schedule()
    for moment in fresh:
        if moment.mark.rule:
            schedule = schedule.missed(moment.mark.rule, visit.now)
    visit.write(SCHEDULE, schedule)
    visit.write(MOMENTS, moments.merged(Moments(fresh)))
