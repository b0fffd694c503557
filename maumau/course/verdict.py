"""What a learner is told at the end of a try, whether its task was a goal or a question."""

from dataclasses import dataclass

from maumau.content.scenario import Scenario
from maumau.course.answers import ScenarioQuestion
from maumau.course.corrections import why_wrong
from maumau.course.effort import Effort
from maumau.course.feedback import why_missed
from maumau.engine import Rule
from maumau.text import Words


@dataclass(frozen=True, slots=True)
class Verdict:
    solved: bool
    text: str
    rule: Rule | None


def verdict(words: Words, scenario: Scenario, effort: Effort) -> Verdict | None:
    """None while the try goes on."""
    if scenario.ask is not None:
        question = ScenarioQuestion(scenario, scenario.ask)
        if (answer := effort.answered(question)) is None:
            return None
        miss = None if question.accepts(answer) else why_wrong(words, question, answer)
    else:
        attempt = effort.attempt(scenario)
        if attempt.outcome is None:
            return None
        miss = None if attempt.outcome.solved else why_missed(words, attempt)
    if miss:
        return Verdict(False, miss.text, miss.rule)
    explanation = scenario.explanation.read(words, scenario.rules)
    return Verdict(True, explanation, next(iter(scenario.teaches), None))
