"""Finding the rule that answers a question, asked as people ask it.

Each rule is a handful of short texts: its title, its clauses, and the ways of asking about it in
`search.yaml`. A rule ranks by how close its closest text is to the question, and by how much of
the question it covers. Rare words count most.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from math import log, sqrt
from pathlib import Path
from typing import Any

from maumau.engine import NUMBERED_RULES, Rule, RuleSet
from maumau.text.rulebook import CHAPTERS, effects_by_group, entry, group_title
from maumau.text.words import Language, Words, fold, read_our_yaml

LONGEST_QUERY = 100

_MOST_FOUND = 8
_NEAR_THE_BEST = 0.55
_CLAUSE_WEIGHT = 0.8
_BY_NUMBER = re.compile(r"\s*(regra|rule)?\W*(?:n\W?o?\W*)?(\d\d?)\W*")
_ENDINGS = {
    Language.PT: re.compile(
        r"(?<=\w{3})(?:a[cç][aã]o|[aei]ndo|[aei]d[ao]s?|[aei]ram|[aei]r|[aeo]s|[ae]m|[eio]u|ei?|[aois])$"
    ),
    Language.EN: re.compile(r"(?<=\w{3})(?:(?<=([bgmnpt]))\1)?(?:ing|ed|es|e|(?<!s)s)$"),
}

Terms = frozenset[str]


def find_rules(words: Words, query: str, rules: RuleSet) -> list[Rule]:
    """The best answer first. A question that is wholly in the other language is understood too."""
    query = query[:LONGEST_QUERY]
    [other] = set(Language) - {words.language}
    found = _index(words.language, rules).find(query, unknown=2 / 3)
    found = found or _index(other, rules).find(query, unknown=0)
    numbered = _BY_NUMBER.fullmatch(fold(query))
    if numbered and numbered[2] in NUMBERED_RULES:
        is_card = not numbered[1] and any(g.rank == numbered[2] for g in effects_by_group(rules))
        return [*found[:is_card], Rule(numbered[2])]
    return found


def find_notes(words: Words, query: str, notes: Iterable[str]) -> list[str]:
    """Those of a table's own agreements that hold at least half of the question's words."""
    wanted = set(_terms(words.language, query[:LONGEST_QUERY]))
    shared = {note: wanted.intersection(_terms(words.language, note)) for note in notes}
    return [note for note, terms in shared.items() if terms and 2 * len(terms) >= len(wanted)]


@dataclass(frozen=True)
class _Index:
    language: Language
    texts: dict[Rule, list[tuple[Terms, float]]]
    weights: dict[str, float]

    def find(self, query: str, unknown: float) -> list[Rule]:
        """Nothing, if more than that share of the words is `unknown`."""
        typed = _terms(self.language, query)
        known = [self._known(term, is_last=term == typed[-1]) for term in typed]
        wanted = frozenset(filter(None, known))
        if known.count("") > len(known) * unknown:
            return []
        scores = {rule: self._score(wanted, texts) for rule, texts in self.texts.items()}
        least = max(scores.values()) * _NEAR_THE_BEST
        ranked = sorted(scores, key=lambda rule: -scores[rule])
        return [rule for rule in ranked if scores[rule] > least][:_MOST_FOUND]

    def _known(self, term: str, is_last: bool) -> str:
        """The term, or the one that it misspells or, while it is being typed, begins."""
        if term in self.weights or len(term) < 3:
            return term if term in self.weights else ""
        same = _thesaurus(self.language)
        spelt = {**{t: t for t in self.weights}, **{k[0]: v for k, v in same.items() if not k[1:]}}
        begun = sorted((t for t in spelt if is_last and t.startswith(term)), key=len)
        alike = [t for t in spelt if t[0] == term[0] and len(term) > 4]
        return spelt.get(next(iter(begun or get_close_matches(term, alike, 1, 0.84)), ""), "")

    def _score(self, wanted: Terms, texts: list[tuple[Terms, float]]) -> float:
        if not (shared := wanted & frozenset().union(*(terms for terms, _ in texts))):
            return 0
        whole = self._mass(wanted)
        near = (w * self._mass(wanted & text) / sqrt(whole * self._mass(text)) for text, w in texts)
        closest, *others = sorted(near, reverse=True)
        return closest + 0.2 * others[0] + 0.5 * self._mass(shared) / whole

    def _mass(self, terms: Terms) -> float:
        return sum(self.weights[term] for term in sorted(terms))


@lru_cache(maxsize=16)
def _index(language: Language, rules: RuleSet) -> _Index:
    words, asked = Words(language), _data(language)["asked"]
    texts: dict[Rule, list[tuple[Terms, float]]] = {}
    for rule in (rule for members in CHAPTERS.values() for rule in members):
        found = entry(words, rule, rules)
        changed = [g for g, e in rules.changes.items() if e.rule is rule and not e.is_plain]
        short = [found.title, *asked[rule].split("; "), *(group_title(words, g) for g in changed)]
        weighed = [*((s, 1.0) for s in short), *((c.text, _CLAUSE_WEIGHT) for c in found.clauses)]
        split = ((frozenset(_terms(language, text)), weight) for text, weight in weighed)
        texts[rule] = [(terms, weight) for terms, weight in split if terms]
    spread = Counter(t for each in texts.values() for t in set().union(*(ts for ts, _ in each)))
    return _Index(language, texts, {t: log(1 + len(texts) / n) for t, n in spread.items()})


def _terms(language: Language, text: str) -> list[str]:
    """The telling words of `text`, with one term for all that mean the same."""
    stems, same, terms = _stems(language, text), _thesaurus(language), []
    while stems:
        size = next((n for n in range(len(stems), 1, -1) if tuple(stems[:n]) in same), 1)
        terms.append(same.get(tuple(stems[:size]), stems[0]))
        del stems[:size]
    return [term for term in terms if term]


def _stems(language: Language, text: str) -> list[str]:
    # Without its accent, the Ace would be the article `as`.
    text = re.sub(r"(?i)\bás\b|^\s*as\W*$|(?<=\bo )as\b|(?<=\bum )as\b|(?<=\bdo )as\b", "ace", text)
    text = re.sub(r"(?<=\w )A\b|^\s*[aA]\W*$", "ace", text) if language is Language.EN else text
    return [_ENDINGS[language].sub("", word) for word in re.findall(r"\w+", fold(text))]


@cache
def _thesaurus(language: Language) -> dict[tuple[str, ...], str]:
    """Each word or phrase as its stems, and the term for it. A word that tells nothing has none."""
    data = _data(language)
    same = {tuple(_stems(language, word)): "" for word in data["idle"].split()}
    for line in data["same"]:
        ways = [tuple(_stems(language, way)) for way in line.split(", ")]
        same |= dict.fromkeys(ways, " ".join(ways[0]))
    return same


@cache
def _data(language: Language) -> dict[str, Any]:
    return dict(read_our_yaml(Path(__file__).with_suffix(".yaml"))[language])
