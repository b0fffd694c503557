"""What the two kinds of task share on the screen."""

from dataclasses import dataclass

from maumau.content.scenario import Help, Scenario, Text
from maumau.content.tasks import NEEDS_OPENER
from maumau.course.answers import ScenarioQuestion
from maumau.course.effort import Effort
from maumau.text import Words
from maumau.text.words import face
from maumau.ui.kit import Child, Node
from maumau.ui.runtime.visit import Visit

_MOST_INTRO_MOVES = 8


@dataclass(frozen=True, slots=True)
class TaskView:
    """A task's table, what goes under it, and the answer that the last hint adds."""

    table: Node
    controls: Child = None
    giveaway: str = ""
    talking: bool = False
    """The learner is to choose a reply."""


def read(words: Words, scenario: Scenario, text: Text) -> str:
    return text.read(words, scenario.rules)


def table_key(visit: Visit, scenario: Scenario, effort: Effort) -> str:
    """Each try lays a new table, which shows only the end of a long intro."""
    key = f"{effort.key} {effort.tries}"
    if not effort.steps and effort.answer is None:
        visit.seen.setdefault(key, max(0, len(scenario.record.moves) - _MOST_INTRO_MOVES))
    return key


def shows_answer(scenario: Scenario, effort: Effort) -> bool:
    return effort.hints >= max(len(scenario.hints), 1)


def open_hands(scenario: Scenario) -> tuple[str, ...]:
    return tuple(scenario.record.start.hands) if Help.HANDS in scenario.show else ()


def bubbles(words: Words, scenario: Scenario) -> dict[str, str]:
    return {name: read(words, scenario, text) for name, text in scenario.says.items()}


def notes(words: Words, scenario: Scenario) -> dict[str, str]:
    """Under each name: an earlier starter card, who opened, the score of the match."""
    found: dict[str, list[str]] = {name: [] for name in scenario.record.start.hands}
    earlier = {name: card for cards in scenario.draws[:-1] for name, card in cards.items()}
    for name, card in earlier.items():
        found[name].append(words("learn.drew-before", card=face(card)))
    if scenario.ask and scenario.ask.topic in NEEDS_OPENER:
        found[ScenarioQuestion(scenario, scenario.ask).opener].append(words("learn.opener"))
    elif match := scenario.match:
        for name, total in match.totals.items():
            found[name].append(words(f"learn.total-{match.scoring}", n=total))
    return {name: " · ".join(parts) for name, parts in found.items() if parts}
