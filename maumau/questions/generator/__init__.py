"""Endless questions, cut from played rounds. The same seed and rules give the same questions."""

from collections.abc import Sequence
from functools import lru_cache

from maumau.engine import CEARENSE, Luck, Rule, RuleSet
from maumau.questions.generator.catalogue import TRAPS
from maumau.questions.generator.trap import Trap
from maumau.questions.model import Question

KINDS = {trap.kind.kind: trap.kind for trap in TRAPS}

# How often each kind comes up in a cycle. Any other comes up once.
_SHARES = {
    **dict.fromkeys(("playable", "denounceable", "penalties"), 4),
    **dict.fromkeys(("turn", "verdict"), 3),
    **dict.fromkeys(("owed", "shout", "options", "counts", "points", "drill", "match"), 2),
}
_CYCLE = tuple(kind for kind in KINDS for _ in range(_SHARES.get(kind, 1)))


@lru_cache(maxsize=256)
def question(seed: int, number: int, rules: RuleSet = CEARENSE) -> Question:
    """Question `number`, from 0, of the quiz with that seed."""
    lap, place = divmod(number, len(_CYCLE))
    order = Luck(seed, "kinds", lap).shuffled(_CYCLE)
    kind = order[place]
    earlier = lap * order.count(kind) + order[:place].count(kind)
    # House rules can take away all the traps of a kind, but never the size of the table.
    found = question_on(kind, seed, earlier, rules) or _first(
        Luck(seed, "instead", number).shuffled(TRAPS), Luck(seed, "any", number), rules
    )
    assert found
    return found


@lru_cache(maxsize=256)
def question_on(
    topic: Rule | str, seed: int, number: int, rules: RuleSet = CEARENSE
) -> Question | None:
    """A question on one rule or of one kind; None if the house rules leave it out of the game."""
    if isinstance(topic, Rule):
        own = [trap for trap in TRAPS if trap.rule is topic]
    else:
        own = [trap for trap in TRAPS if trap.kind.kind == topic]
    lap, place = divmod(number, len(own))
    order = Luck(seed, "traps", topic, lap).shuffled(own)
    luck = Luck(seed, "play", topic, number)
    return _first([order[place], *luck.shuffled(order[:place] + order[place + 1 :])], luck, rules)


def _first(traps: Sequence[Trap], luck: Luck, rules: RuleSet) -> Question | None:
    return next(filter(None, (trap.set(luck, rules) for trap in traps)), None)
