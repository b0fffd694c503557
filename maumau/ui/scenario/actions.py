"""What a learner can do in a scenario."""

from dataclasses import replace

from maumau.course.attempt import Attempt, Say, Step, Wait
from maumau.course.effort import EFFORT, STEP_LIMIT, Effort
from maumau.course.verdict import verdict
from maumau.engine import Move, RefusedError
from maumau.questions.written import question_of
from maumau.text.narration import tell_refusal
from maumau.ui.question import answer_of
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.visit import Visit
from maumau.ui.saved.mistakes import note_mistake
from maumau.ui.scenario.exercise import Exercise, effort_at, keep, on_screen
from maumau.ui.table import Tap


@action("scenario.moved")
def moved(visit: Visit, tap: Tap) -> None:
    if (exercise := on_screen(visit)) is None:
        return
    if tap.at < len(exercise.scenario.record.moves):
        visit.tell(visit.words("learn.not-yet"))
    else:
        _take(visit, exercise, tap.move(exercise.scenario.learner), tap.at)


@action("scenario.ticked")
def ticked(visit: Visit, at: int) -> None:
    if exercise := on_screen(visit):
        _take(visit, exercise, Wait(), at)


@action("scenario.replied")
def replied(visit: Visit, reply: int) -> None:
    if exercise := on_screen(visit):
        _take(visit, exercise, Say(reply), None)


@action("scenario.picked")
def picked(visit: Visit, picked: tuple[str, ...] = (), part: str | None = None) -> None:
    if (exercise := on_screen(visit)) is None or exercise.scenario.ask is None:
        return
    question, effort = question_of(exercise.scenario), effort_at(visit, exercise)
    if (asked := question.pending(effort.answers(question))) is None:
        return
    if asked.allows(answer := answer_of(picked, asked)):
        _settle(visit, exercise, replace(effort, answer=answer))
    else:
        visit.tell(visit.words("learn.no-answer" if picked else "quiz.choose"), "warn")


@action("scenario.hint")
def hint(visit: Visit) -> None:
    if exercise := on_screen(visit):
        effort = effort_at(visit, exercise)
        hints = min(effort.hints + 1, max(len(exercise.scenario.hints), 1))
        keep(visit, exercise, replace(effort, hints=hints))


@action("scenario.retry")
def retry(visit: Visit) -> None:
    """A miss counts only now, since until now a move still on its way could have undone it."""
    if (exercise := on_screen(visit)) is None:
        return
    effort = effort_at(visit, exercise)
    if found := verdict(visit.words, exercise.scenario, effort):
        slips = (0, 0) if found.solved else (effort.hints, effort.mistakes + 1)
        effort = replace(effort, hints=slips[0], mistakes=slips[1])
    keep(visit, exercise, effort.again())


@action("scenario.switch-clock")
def switch_clock(visit: Visit) -> None:
    effort = visit.read(EFFORT, tab=True) or Effort("")
    visit.write(EFFORT, replace(effort, unhurried=not effort.unhurried), tab=True)
    visit.tell(visit.words("learn.clock" if effort.unhurried else "learn.no-clock"))


def _take(visit: Visit, exercise: Exercise, step: Step, at: int | None) -> None:
    """A move is judged on the position that the learner saw. A stale tick is dropped."""
    if exercise.scenario.ask is not None:
        return
    effort = effort_at(visit, exercise)
    attempt: Attempt | None = effort.attempt(exercise.scenario)
    if attempt and isinstance(step, Move):
        attempt = attempt.as_seen(step, at or 0)
    if not attempt or attempt.outcome or (step == Wait() and at != len(attempt.round.moves)):
        return
    try:
        attempt.take(step)
    except RefusedError as refusal:
        visit.tell(tell_refusal(visit.words, refusal.reason), "warn")
    else:
        endless = len(attempt.steps) > STEP_LIMIT
        _settle(visit, exercise, effort.again() if endless else effort.at(attempt))


def _settle(visit: Visit, exercise: Exercise, effort: Effort) -> None:
    if (found := keep(visit, exercise, effort)) is None:
        return
    if found.solved and exercise.solved:
        exercise.solved(visit, effort.stars(exercise.scenario))
    elif not found.solved and exercise.graded and (rule := found.to_review(exercise.scenario)):
        note_mistake(visit, rule)
