"""The Cearense and the traditional set side by side, read from the sets themselves."""

from collections.abc import Iterator

from maumau.engine import CEARENSE, Foul, RuleSet, Source
from maumau.text import Words
from maumau.text.narration import tell_effect, tell_foul
from maumau.text.rulebook import (
    CHAPTERS,
    TRADITIONAL,
    Clause,
    effect_source,
    effects_by_group,
    entry,
    example_of,
    group_title,
    hand_size_source,
    title,
)
from maumau.ui.kit import Child, badge, el, grid, heading, link, panel, text
from maumau.ui.runtime.visit import Visit, href


def comparison(visit: Visit) -> Child:
    words = visit.words
    ours, theirs = dict(_facts(words, CEARENSE)), dict(_facts(words, TRADITIONAL))
    differing: list[list[Child]] = [
        [topic, _cell(words, ours[topic]), _cell(words, theirs[topic])]
        for topic in ours
        if ours[topic].text != theirs[topic].text
    ]
    shared = [
        el("li", el("b", topic), f": {ours[topic].text}.")
        for topic in ours
        if ours[topic].text == theirs[topic].text
    ]
    authors = [
        link(title(words, rule), href("rules", rule=rule), look="quiet")
        for rules in CHAPTERS.values()
        for rule in rules
        if any(clause.source is Source.CEARENSE for clause in entry(words, rule).clauses)
    ]
    head = [words("rules.topic"), words("rules.set.cearense"), words("rules.set.traditional")]
    return [
        panel(
            heading(words("rules.differs"), level=2),
            grid(words("rules.differs"), head, differing),
            text(words("rules.not-copag")),
            look="comparison",
        ),
        panel(heading(words("rules.same"), level=2), el("ul", shared)),
        panel(
            heading(words("rules.by-authors"), level=2),
            text(words("rules.by-authors-lead")),
            el("div.rule-links", authors),
        ),
    ]


def _cell(words: Words, fact: Clause) -> Child:
    return [text(fact.text), badge(words, fact.source)]


def _facts(words: Words, rules: RuleSet) -> Iterator[tuple[str, Clause]]:
    yield words("rules.dealt"), Clause(hand_size_source(rules), words.cards(rules.hand_size))
    for group in effects_by_group(CEARENSE) | effects_by_group(TRADITIONAL):
        card = example_of(group)
        effect = tell_effect(words, rules.effect(card))
        yield group_title(words, group), Clause(effect_source(rules, card), effect)
    cost = words.cards(Foul.FALSE_SHOUT.cost) if rules.punishes_false_shout else words("rules.free")
    yield tell_foul(words, Foul.FALSE_SHOUT), Clause(Source.HOUSE, cost)
