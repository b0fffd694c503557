"""Every scenario's solution, played through the real table on a phone."""

import pytest

from maumau.content.course import course
from maumau.course.syllabus import syllabus
from maumau.engine import RULE_SETS
from maumau.house.rules import HOUSE, House
from tests.browser.pupil import overflow, play_solution, verdict, without_clock


@pytest.mark.parametrize("lesson", course().lessons, ids=lambda lesson: lesson.id)
def test_each_solution_is_accepted_and_fits_the_screen(newcomer, lesson):
    # Portuguese has the longer texts.
    learner, played, too_tall = without_clock(newcomer("pt").open()), set(), {}
    for name, rules in RULE_SETS.items():
        shown = syllabus(course(), rules).lessons[lesson.id].scenarios
        for id_ in [id_ for id_ in shown if id_ not in played]:
            learner.store("house", HOUSE.dump(House.from_link(name)))
            before = overflow(learner.go(f"learn?scenario={id_}"))
            play_solution(learner, shown[id_])
            assert verdict(learner) == "solved", id_
            if hidden := max(before, overflow(learner)):
                too_tall[id_] = hidden
            played.add(id_)
    assert played >= set(lesson.scenarios)  # A table's own Kings add some.
    assert too_tall == {}
