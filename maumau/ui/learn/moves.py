"""What a learner can do in a scenario."""

from dataclasses import replace

from maumau.engine import RefusedError
from maumau.text.narration import tell_refusal
from maumau.training.learn.answers import ScenarioQuestion
from maumau.training.learn.attempt import Say, Step, Wait
from maumau.training.learn.stay import STEP_LIMIT, Stay
from maumau.training.learn.verdict import verdict
from maumau.ui.actions import action
from maumau.ui.learn.staged import Staged, keep, on_stage, stay_at
from maumau.ui.reviewing import note_mistake
from maumau.ui.table import Tap
from maumau.ui.visit import Visit


@action
def moved(visit: Visit, tap: Tap) -> None:
    if (staged := on_stage(visit)) is None:
        return
    if tap.at < len(staged.scenario.record.moves):
        visit.tell(visit.words("learn.not-yet"))
    else:
        _take(visit, staged, tap.move(staged.scenario.learner), tap.at)


@action
def ticked(visit: Visit, at: int) -> None:
    if staged := on_stage(visit):
        _take(visit, staged, Wait(), at)


@action
def replied(visit: Visit, reply: int) -> None:
    if staged := on_stage(visit):
        _take(visit, staged, Say(reply), None)


@action
def picked(visit: Visit, picked: list[str]) -> None:
    if (staged := on_stage(visit)) is None or staged.scenario.ask is None:
        return
    question, stay = ScenarioQuestion(staged.scenario, staged.scenario.ask), stay_at(visit, staged)
    answer = tuple(dict.fromkeys(picked))
    if not question.offers(answer):
        visit.tell(visit.words("learn.no-answer"), "warn")
    elif stay.answered(question) is None:
        _settle(visit, staged, replace(stay, answer=answer))


@action
def counted(visit: Visit, number: str) -> None:
    digits = number.strip()
    picked(visit, [digits.lstrip("0") or digits[:1]])


@action
def hint(visit: Visit) -> None:
    if staged := on_stage(visit):
        stay = stay_at(visit, staged)
        hints = min(stay.hints + 1, max(len(staged.scenario.hints), 1))
        keep(visit, replace(stay, hints=hints))


@action
def retry(visit: Visit) -> None:
    """A miss counts only now, since until now a move still on its way could have undone it."""
    if (staged := on_stage(visit)) is None:
        return
    stay = stay_at(visit, staged)
    if found := verdict(visit.words, staged.scenario, stay):
        slips = (0, 0) if found.solved else (stay.hints, stay.mistakes + 1)
        stay = replace(stay, hints=slips[0], mistakes=slips[1])
    keep(visit, stay.again())


@action
def switch_clock(visit: Visit) -> None:
    if staged := on_stage(visit):
        stay = stay_at(visit, staged)
        keep(visit, replace(stay, unhurried=not stay.unhurried))
        visit.tell(visit.words("learn.clock" if stay.unhurried else "learn.no-clock"))


def _take(visit: Visit, staged: Staged, step: Step, at: int | None) -> None:
    """A move is judged on the position that the learner saw. A stale tick is dropped."""
    if staged.scenario.ask is not None:
        return
    stay, waits = stay_at(visit, staged), isinstance(step, Wait)
    attempt = stay.attempt(staged.scenario, None if waits else at)
    if attempt.outcome or (waits and at != len(attempt.round.moves)):
        return
    try:
        attempt.take(step)
    except RefusedError as refusal:
        visit.tell(tell_refusal(visit.words, refusal.reason), "warn")
    else:
        endless = len(attempt.steps) > STEP_LIMIT
        _settle(visit, staged, stay.again() if endless else stay.at(attempt))


def _settle(visit: Visit, staged: Staged, stay: Stay) -> None:
    keep(visit, stay)
    if (found := verdict(visit.words, staged.scenario, stay)) is None:
        return
    if found.solved and staged.solved:
        staged.solved(visit, stay.stars(staged.scenario))
    elif not found.solved and found.rule and staged.graded:
        note_mistake(visit, found.rule)
