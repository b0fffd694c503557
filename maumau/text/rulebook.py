"""The rules in words, clause by clause, each with whose word it is.

In `phrases/rulebook.yaml` a rule has a `NAME.title`, clauses keyed `NAME.NUMBER.SOURCE`, and
perhaps a `NAME.also` for the search.
"""

from dataclasses import dataclass
from functools import cache

from maumau.engine import (
    CEARENSE,
    FACES,
    RULE_SETS,
    Card,
    Colour,
    Effect,
    Group,
    Rank,
    Rule,
    RuleSet,
    Source,
)
from maumau.text.narration import tell_effect, tell_group
from maumau.text.words import Words, phrase_book

TRADITIONAL = RULE_SETS["traditional"]

CHAPTERS = {
    "setting-up": (
        Rule.PLAYERS,
        Rule.DECKS,
        Rule.STARTER_DRAW,
        Rule.DEAL,
        Rule.OPENING_CARD,
        Rule.NEXT_OPENER,
    ),
    "turn": (Rule.MATCHING, Rule.DRAWING, Rule.RESHUFFLE, Rule.GOING_OUT),
    "special-cards": (
        Rule.SKIP,
        Rule.REVERSE,
        Rule.PREVIOUS_DRAWS,
        Rule.CALLED_SUIT,
        Rule.DEBT,
        Rule.KINGS,
    ),
    "shouting": (
        Rule.SHOUT,
        Rule.SHOUT_TIMING,
        Rule.DENUNCIATION,
        Rule.DEADLINE,
        Rule.FAILED_DENUNCIATION,
    ),
    "fouls": (Rule.WRONG_CARD, Rule.OUT_OF_TURN, Rule.COLLUSION, Rule.INFLUENCE, Rule.PENALTY_CARD),
    "scoring": (Rule.MATCH_FORMAT, Rule.HAND_COUNT, Rule.EQUAL_HANDS, Rule.MATCH_END),
}


@dataclass(frozen=True, slots=True)
class Clause:
    source: Source
    text: str


@dataclass(frozen=True, slots=True)
class Entry:
    """A rule. Its first clause is the heart of it, and the others settle details."""

    rule: Rule
    title: str
    clauses: tuple[Clause, ...]


def title(words: Words, rule: Rule) -> str:
    """With its number, if it has one: `13. Shouting MAUMAU`."""
    name = entry(words, rule).title
    return f"{rule}. {name}" if rule.isdigit() else name


def badge(words: Words, source: Source) -> str:
    return words(f"rulebook.badge.{source}")


def entry(words: Words, rule: Rule, rules: RuleSet = CEARENSE) -> Entry:
    """`rule` as the Cearense game has it, except that the Kings follow `rules`."""
    clauses = [Clause(source, words(key)) for key, source in _clause_keys(rule)]
    if rule is Rule.KINGS:
        for colour in (Colour.BLACK, Colour.RED):
            clauses.append(effect_clause(words, rules, Group(Rank.KING, colour)))
    return Entry(rule, words(f"rulebook.{rule.name.lower()}.title"), tuple(clauses))


def effect_clause(words: Words, rules: RuleSet, group: Group) -> Clause:
    """`Black King: the next player draws 5 cards.`"""
    card = example_of(group)
    effect = tell_effect(words, rules.effect(card))
    return Clause(effect_source(rules, card), f"{group_title(words, group)}: {effect}.")


def group_title(words: Words, group: Group) -> str:
    name = tell_group(words, group)
    return name[0].upper() + name[1:]


def hand_size_source(rules: RuleSet) -> Source:
    return Source.CEARENSE if rules.hand_size == CEARENSE.hand_size else Source.TRADITIONAL


def effect_source(rules: RuleSet, card: Card) -> Source:
    """Whose word it is that `card` does what it does under `rules`.

    Never the authors': they call the Kings special without saying how, so in a Cearense set even
    a King with no effect is a house ruling.
    """
    if card.rank is Rank.KING and rules.name != TRADITIONAL.name:
        return Source.HOUSE
    return Source.TRADITIONAL if rules.effect(card) == TRADITIONAL.effect(card) else Source.HOUSE


def example_of(group: Group) -> Card:
    return next(card for card in FACES if group.holds(card))


def effects_by_group(rules: RuleSet) -> dict[Group, Effect]:
    """The special cards of `rules`, by rank. A rank is split if a colour has its own effect."""
    found: dict[Group, Effect] = {}
    for rank in Rank:
        halves = [Group(rank, Colour.BLACK), Group(rank, Colour.RED)]
        for group in halves if rules.effects.keys() & halves else [Group(rank)]:
            found[group] = rules.effect(example_of(group))
    return {group: effect for group, effect in found.items() if not effect.is_plain}


@cache
def _clause_keys(rule: Rule) -> tuple[tuple[str, Source], ...]:
    parts = (key.split(".") for key in phrase_book("rulebook"))
    return tuple(
        (".".join(("rulebook", *key)), Source(key[2]))
        for key in parts
        if key[0] == rule.name.lower() and key[1].isdigit()
    )
