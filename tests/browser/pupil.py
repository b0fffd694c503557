"""Playing scenarios through the real table, with the solver's own lines."""

from maumau.content.course import course
from maumau.content.tasks import Form
from maumau.course.answers import ScenarioQuestion
from maumau.course.attempt import Attempt, Say, Wait
from maumau.course.effort import EFFORT, Effort
from maumau.course.solver import solve
from maumau.course.syllabus import syllabus
from maumau.engine import CEARENSE

TAUGHT = syllabus(course(), CEARENSE)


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
    match question.ask.topic.form:
        case Form.CARDS:
            learner.pick(cards=picks)
        case Form.NUMBER:
            learner.find("input[name=number]").fill(picks[0])
            learner.keys("Enter")
        case Form.CHOICE:
            learner.tap(f"[data-choice={picks[0]}]")
        case _:
            learner.pick(seats=picks)


def play_solution(learner, scenario):
    if scenario.ask is None:
        take(learner, solve(Attempt(scenario)))
    else:
        question = ScenarioQuestion(scenario, scenario.ask)
        answer(learner, question, question.truth)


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
