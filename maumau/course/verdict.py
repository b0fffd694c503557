"""What a learner is told at the end of a try, whether its task was a goal or a question."""

from dataclasses import dataclass

from maumau.content.scenario import Scenario
from maumau.course.effort import Effort
from maumau.course.feedback import why_missed
from maumau.engine import Foul, Rule
from maumau.questions.written import question_of
from maumau.text import Words


@dataclass(frozen=True, slots=True)
class Verdict:
    solved: bool
    text: str
    rule: Rule | None

    def to_review(self, scenario: Scenario) -> Rule | None:
        """What a miss makes due: its rule, or else the scenario's, unless that is about a foul."""
        fouls = {foul.rule for foul in Foul}
        return self.rule or next((rule for rule in scenario.teaches[:1] if rule not in fouls), None)


def verdict(words: Words, scenario: Scenario, effort: Effort) -> Verdict | None:
    """None while the try goes on."""
    if scenario.ask is not None:
        question = question_of(scenario)
        if not (answers := effort.answers(question)):
            return None
        if mistake := question.mistake(words, answers):
            return Verdict(False, mistake.text, mistake.rule)
    else:
        attempt = effort.attempt(scenario)
        if attempt.outcome is None:
            return None
        if not attempt.outcome.solved:
            miss = why_missed(words, attempt)
            return Verdict(False, miss.text, miss.rule)
    explanation = scenario.explanation.read(words, scenario.rules)
    return Verdict(True, explanation, next(iter(scenario.teaches), None))
