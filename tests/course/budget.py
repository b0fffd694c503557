"""What a scenario asks of somebody who gets it right the first time, with no hint."""

from maumau.course.attempt import Attempt
from maumau.course.solver import solve
from maumau.engine import Denounce, Play
from maumau.questions.written import question_of


def words_in(scenario, words):
    """All that its author wrote for the screen, but for the hints."""
    spoken = (*scenario.says.values(), *(reply.text for reply in scenario.replies))
    texts = (scenario.title, scenario.prompt, *scenario.captions, *spoken, scenario.explanation)
    return sum(len(text.read(words, scenario.rules).split()) for text in texts)


def taps_in(scenario):
    """Two for a card or a denunciation, one for each pick and for Confirm, and one for Next."""
    if scenario.ask:
        return max(len(question_of(scenario).solution[0]), 1) + 2
    return 1 + sum(1 + isinstance(step, Play | Denounce) for step in solve(Attempt(scenario)))
