"""Answering questions by tapping, rightly or not."""

from maumau.questions.base import Form
from maumau.quiz.run import RUN


def run_of(learner):
    return RUN.load(learner.stored("quiz", tab=True))


def reply(learner, step, picked):
    if step.form is Form.CARDS:
        learner.pick(cards=picked)
    elif step.form is not Form.OPTION:
        learner.pick(seats=picked)
    elif learner.find(".options").count():
        learner.tap(f'[data-option="{picked[0]}"]')
    else:
        learner.find(f'input[value="{picked[0]}"]').check()
        learner.tap(".stage-bottom [type=submit]")


def solve(learner, question):
    for step in question.steps:
        reply(learner, step, step.key)


def fail(learner, question):
    """Pick one thing that is not in the key at each step, and return the replies."""
    replies = []
    while step := question.pending(replies):
        replies.append(tuple(each for each in step.offered if each not in step.key)[:1])
        reply(learner, step, replies[-1])
    return replies
