"""Finding rules by their words, whatever the accents and letter case."""

import re

from maumau.engine import Rule, RuleSet
from maumau.text.rulebook import CHAPTERS, entry
from maumau.text.words import Words, fold, phrase_book

_LONGEST_QUERY = 100
_SHORTEST_STEM = 3


def find_rules(words: Words, query: str, rules: RuleSet) -> list[Rule]:
    """The rules that have every word of `query`, those with most of them in the title first.

    If none has them all, as when a whole sentence is typed, those that have the most long words.
    """
    query = query[:_LONGEST_QUERY]
    wanted = _terms(query)
    telling = [term for term in wanted if len(term) > _SHORTEST_STEM]
    in_title: dict[Rule, int] = {}
    in_part: dict[Rule, int] = {}
    for chapter, members in CHAPTERS.items():
        for rule in members:
            found = entry(words, rule, rules)
            title = _terms(f"{rule if rule.isdigit() else ''} {found.title}")
            texts = [words(f"rulebook.chapter.{chapter}"), *(c.text for c in found.clauses)]
            if (key := f"{rule.name.lower()}.also") in phrase_book("rulebook"):
                texts.append(words(f"rulebook.{key}"))
            terms = title + _terms(" ".join(texts))
            in_part[rule] = sum(_has(terms, term) for term in telling)
            if all(_has(terms, term) for term in wanted):
                # As typed, accents and all: `ás` is the Ace before it is the article `as`.
                exact = set(query.casefold().split()) & set(found.title.casefold().split())
                in_title[rule] = len(exact) + sum(_has(title, term) for term in wanted)
    if in_title:
        return sorted(in_title, key=lambda rule: -in_title[rule])
    most = max(1, *in_part.values())
    return [rule for rule, matched in in_part.items() if matched == most]


def _terms(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def _has(terms: list[str], wanted: str) -> bool:
    """A word is found by its start, less a plural or a verb's ending; a short one only whole."""
    if len(wanted) < _SHORTEST_STEM or wanted.isdigit():
        return wanted in terms
    stem = re.sub(r"(?<=\w{3})s$|(?<=\w{4})(?:ing|ed|ar|ou|e)$", "", wanted)
    return any(term.startswith(stem) for term in terms)
