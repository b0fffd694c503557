"""Questions that several tests look at, generated once."""

from functools import cache
from itertools import combinations

from maumau.engine import CEARENSE, Luck
from maumau.questions.generator import question
from maumau.questions.generator.catalogue import TRAPS
from maumau.questions.model import AnswerBy


@cache
def thousand():
    return [question(1, number) for number in range(1000)]


@cache
def of_each_trap():
    return [trap.set(Luck(n, "sample"), CEARENSE) for trap in TRAPS for n in range(2)]


def replies_to(asked, part):
    """Every reply of up to two picks, and the key with each pick left out."""
    if part.by is AnswerBy.MOMENT:
        return [
            (),
            *(
                (who, str(stop))
                for who in part.offered
                for stop in range(len(asked.round.moves) + 1)
            ),
        ]
    offered = dict.fromkeys(part.offered)
    few = [picks for size in range(3) for picks in combinations(offered, size)]
    nearly = combinations(part.key, max(len(part.key) - 1, 0))
    return [reply for reply in (*few, *nearly) if part.allows(reply)]
