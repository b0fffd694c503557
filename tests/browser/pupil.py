"""Playing scenarios through the real table, with the solver's own lines."""

from maumau.content.course import course
from maumau.course.attempt import Attempt, Say, Wait
from maumau.course.effort import EFFORT, Effort
from maumau.course.solver import solve
from maumau.course.story import story
from maumau.course.syllabus import syllabus
from maumau.engine import CEARENSE
from maumau.questions.written import question_of
from tests.browser.answering import reply

TAUGHT = syllabus(course(), CEARENSE)
STORY = story(course(), CEARENSE)


def without_clock(learner):
    """Have every table wait for a tap, as its clock button would. The next action takes it in."""
    learner.store("sitting", EFFORT.dump(Effort("", unhurried=True)), tab=True)
    return learner


def take(learner, steps):
    for step in steps:
        match step:
            case Wait():
                learner.step()
            case Say():
                learner.tap(f'[data-reply="{step.reply}"]')
            case _:
                learner.move(step)


def answer(learner, question, picks):
    reply(learner, question.parts[0], picks)


def play_solution(learner, scenario):
    if scenario.ask is None:
        take(learner, solve(Attempt(scenario)))
    else:
        question = question_of(scenario)
        answer(learner, question, question.solution[0])


def verdict(learner):
    shown = learner.find("[data-verdict]")
    return shown.get_attribute("data-verdict") if shown.count() else None


def overflow(learner):
    """How many pixels of the page are out of sight, downwards or sideways."""
    return learner.page.evaluate(
        """() => {
            const { scrollHeight, scrollWidth } = document.documentElement;
            return Math.max(scrollHeight - innerHeight, scrollWidth - innerWidth, 0);
        }"""
    )
