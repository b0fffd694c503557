"""Answering questions by tapping, rightly or not."""

from maumau.questions.model import AnswerBy
from maumau.quiz.run import RUN


def run_of(learner):
    return RUN.load(learner.stored("quiz", tab=True))


def reply(learner, part, picked):
    if part.by is AnswerBy.CARDS:
        learner.pick(cards=picked)
    elif part.by is AnswerBy.NUMBER:
        learner.find(".answering input").fill(picked[0])
        learner.keys("Enter")
    elif part.by is AnswerBy.OPTION:
        learner.find(f'.answering input[value="{picked[0]}"]').check()
        learner.tap(".answering [type=submit]")
    else:
        learner.pick(seats=picked)


def solve(learner, question):
    for part in question.parts:
        reply(learner, part, part.key)


def fail(learner, question):
    """Pick one thing that is not in the key at each part, and return the replies."""
    replies = []
    while part := question.pending(replies):
        replies.append(tuple(each for each in part.offered if each not in part.key)[:1])
        reply(learner, part, replies[-1])
    return replies
