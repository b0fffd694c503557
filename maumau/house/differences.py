"""What a guest has to learn at a table: how it differs from the default, and a lesson on that."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from maumau.content.course import course
from maumau.content.scenario import Scenario
from maumau.engine import CEARENSE, Card, Foul, Group, Rank, RuleSet, Source
from maumau.engine.ruleset import BLACK_KINGS, RED_KINGS
from maumau.house.drills import KINGS_LESSON, drills
from maumau.house.rules import House
from maumau.text import Words
from maumau.text.narration import tell_effect, tell_foul
from maumau.text.rulebook import Clause, effect_source, group_title, hand_size_source

_FIVE_MINUTES = 8
"""How many scenarios fit, at a little over half a minute each."""


class Difference(NamedTuple):
    topic: str
    rule: str
    source: Source
    card: Card | None = None


def differences(words: Words, house: House) -> list[Difference]:
    rules = house.rules
    found = [_card(words, rules, group) for group in rules.differences]
    if rules.hand_size != CEARENSE.hand_size:
        dealt = words.cards(rules.hand_size)
        found.append(Difference(words("rules.dealt"), dealt, hand_size_source(rules)))
    if rules.punishes_false_shout:
        cost = words("rules.table.false-shout", n=Foul.FALSE_SHOUT.cost)
        found.append(Difference(tell_foul(words, Foul.FALSE_SHOUT), cost, Source.HOUSE))
    return found


def kings(words: Words, rules: RuleSet) -> list[Difference]:
    """For a table that changed nothing, whose guests will still ask what the Kings do."""
    return [_card(words, rules, group) for group in (BLACK_KINGS, RED_KINGS)]


def notes(house: House) -> list[Clause]:
    return [Clause(Source.TABLE, line) for line in house.lines]


@lru_cache(maxsize=32)
def own_lesson(rules: RuleSet) -> dict[str, Scenario]:
    """By id: the learner plays every changed card, and meets it again while five minutes last."""
    written = [
        *["differences/five-or-seven"] * (rules.hand_size != CEARENSE.hand_size),
        *["differences/false-shout"] * rules.punishes_false_shout,
    ]
    groups = rules.differences or (BLACK_KINGS, RED_KINGS)
    each = max(1, (_FIVE_MINUTES - len(written)) // len(groups))
    built = {
        f"{KINGS_LESSON if group.rank is Rank.KING else 'table'}/{name}": drill
        for group in groups
        for name, drill in [*drills(rules, group).items()][:each]
    }
    return built | {id_: course().scenarios[id_] for id_ in written}


def minutes(scenarios: int) -> int:
    return ceil(5 * scenarios / _FIVE_MINUTES)


def _card(words: Words, rules: RuleSet, group: Group) -> Difference:
    card = group.cards[-1]
    does = tell_effect(words, rules.live_effect(card))
    source = effect_source(rules, card)
    return Difference(group_title(words, group), does[0].upper() + does[1:], source, card)
