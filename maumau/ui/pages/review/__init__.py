"""The review: a round with all hands open, and its marked moments to play again."""

from maumau.ui.kit import Node
from maumau.ui.pages.review import opening, stepping, summary
from maumau.ui.pages.review.subject import number, subject
from maumau.ui.visit import Visit


def draw(visit: Visit) -> Node:
    if "open" in visit.params or (shown := subject(visit)) is None:
        return opening.draw(visit)
    if (step := number(visit, "move")) is not None:
        return stepping.draw(visit, shown, min(step, len(shown.round.moves)))
    return summary.draw(visit, shown)
