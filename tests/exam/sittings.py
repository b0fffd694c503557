"""Exams sat without a browser."""

from datetime import UTC, datetime
from functools import cache

from maumau.exam.sitting import RESULT, Sitting

SEED = 1


def sat(name="Ana", missing=(), upto=20, group="7º B"):
    """`name`'s sitting as far as question `upto`, wrong on the `missing` rules."""
    return _sat(name, frozenset(missing), upto, group)


@cache
def _sat(name, missing, upto, group):
    sitting = Sitting.begin(name, name, group, SEED, datetime(2026, 3, 2, 13, tzinfo=UTC))
    while sitting.done < upto:
        part = sitting.question.pending(sitting.given)
        wrong = tuple(each for each in part.offered if each not in part.key)[:1]
        sitting = sitting.after(wrong if sitting.question.rule in missing else part.key)
    return sitting


def file_of(sitting):
    return RESULT.dump(sitting).encode()
