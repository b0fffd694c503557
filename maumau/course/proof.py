"""The proof that a scenario starts unsolved, can be solved and can be failed."""

from collections.abc import Iterator

from maumau.content.consistency import require_fit
from maumau.content.errors import ContentError
from maumau.content.expect import verify
from maumau.content.notation import write_move
from maumau.content.scenario import Scenario
from maumau.course.attempt import Attempt
from maumau.course.goals import holds
from maumau.course.solver import LIMIT, TooDeepError, solve, spoil
from maumau.engine import Play
from maumau.questions.model import AnswerBy
from maumau.questions.written import question_of


def faults(scenario: Scenario) -> list[ContentError]:
    return [*verify(scenario.record), *_task_faults(scenario), *_script_faults(scenario)]


def works(scenario: Scenario) -> bool:
    """Whether a scenario still makes a task after its rules were changed."""
    try:
        require_fit(scenario)
    except ContentError:
        return False
    return not any(_task_faults(scenario))


def _task_faults(scenario: Scenario) -> Iterator[ContentError]:
    if scenario.ask is not None:
        question = question_of(scenario)
        [part] = question.parts
        if part.by is AnswerBy.ORDER and question.accepts(part, part.key[::-1]):
            yield scenario.error("ask", "every-order")
        return
    attempt = Attempt(scenario)
    if all(holds(aim, attempt.evidence) for aim in scenario.goal):
        yield scenario.error("goal", "starts-solved")
    elif any(holds(aim, attempt.evidence) for aim in scenario.avoid):
        yield scenario.error("avoid", "starts-failed")
    else:
        try:
            if solve(attempt) is None:
                yield scenario.error("goal", "unsolvable")
            elif spoil(attempt) is None:
                yield scenario.error("goal", "unfailable")
        except TooDeepError:
            yield scenario.error("goal", "too-deep", limit=LIMIT)


def _script_faults(scenario: Scenario) -> Iterator[ContentError]:
    """Opponents quietly drop a move that they cannot make, so a mistyped card would go unseen."""
    if scenario.ask is not None or scenario.turns == 0:
        return
    round_ = scenario.round()
    within_reach = {*round_.stock[: max(len(scenario.record.start.stock), 12)]}
    for move in scenario.script:
        if isinstance(move, Play) and move.card not in {*round_.hands[move.who], *within_reach}:
            yield scenario.error("script", "script-card", text=write_move(move))
