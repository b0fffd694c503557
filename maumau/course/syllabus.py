"""The course as one table sees it, under its house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from maumau.content.course import Course
from maumau.content.lesson import Lesson
from maumau.content.scenario import Scenario, cards_of, plays_alike
from maumau.course.progress import Progress
from maumau.course.proof import works
from maumau.engine import RuleSet


@dataclass(frozen=True, slots=True)
class Syllabus:
    lessons: Mapping[str, Lesson]
    scenarios: Mapping[str, Scenario]
    """Every scenario by id, in the order of the course."""
    quick: tuple[str, ...]

    def lesson_of(self, scenario: str) -> Lesson:
        return self.lessons[scenario.partition("/")[0]]


@lru_cache(maxsize=64)
def syllabus(course: Course, table: RuleSet) -> Syllabus:
    adapted = (_at_table(lesson, table) for lesson in course.lessons)
    lessons = {lesson.id: lesson for lesson in adapted if lesson.scenarios}
    scenarios = {id_: each for one in lessons.values() for id_, each in one.scenarios.items()}
    places = {f"{one.id}/{name}": n for one in lessons.values() for name, n in one.quick.items()}
    quick = sorted(filter(places.__contains__, scenarios), key=places.__getitem__)
    return Syllabus(lessons, scenarios, tuple(quick))


def next_unsolved(path: Sequence[str], progress: Progress) -> str | None:
    """Where to go on: the first unsolved one after the latest solved, wrapping round."""
    latest = progress.latest(path)
    start = path.index(latest) + 1 if latest else 0
    return next((id_ for id_ in (*path[start:], *path[:start]) if not progress.stars(id_)), None)


def _at_table(lesson: Lesson, table: RuleSet) -> Lesson:
    followed, kept = cards_of(lesson.follows), {}
    for id_, written in lesson.scenarios.items():
        scenario = written.at_table(table)
        agrees = all(plays_alike(card, scenario.rules, table) for card in followed)
        if agrees and (scenario is written or works(scenario)):
            kept[id_] = scenario
    return replace(lesson, scenarios=kept)
