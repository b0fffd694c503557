"""A hand as somebody types it. What could mean two things is refused, never guessed."""

import re
from collections.abc import Iterator
from contextlib import suppress

from maumau.content.errors import ContentError
from maumau.content.notation import read_card, read_rank, read_suit
from maumau.engine import Rank
from maumau.score.counting import Hand
from maumau.text import Language, Words
from maumau.text.words import fold

LONGEST_ENTRY = 300

_COUNT = re.compile(r"(\d+) ?(?:pontos?|points?|pts?)?")
_BREAK = re.compile(r"[,;+/]|\b(?:e|and|mais|plus)\b")
_FILLER = re.compile(r"\b(?:de|of|(?:a|uma?)(?= (?:pair|par|trinca)\b))\b")
_TIMES = re.compile(r"(\d+)x(.+)|([a-z]+)x(\d+)")
_SIGN = re.compile("10|[2-9ajqk]")
# Cards with no spaces between them. With no letter among them, they would read as a number.
_RUN = re.compile(rf"(?=.*[ajqk])(?:{_SIGN.pattern})+")
_SHORT = {"1": "a", "v": "j", "d": "q", "r": "k"}
_ONE = {"um", "uma", "one", "an"}
_SETS = {"par": 2, "pair": 2, "trinca": 3, "duas": 2}
_USUAL_AMOUNTS = range(2, 5)


def read_hand(text: str) -> Hand:
    """`A K 7`, `AK7`, `ás rei 7`, `7♥ rei de paus`, `dois reis e um 7`, `2x7`, or the count.

    A lone number is the count, so `12` is twelve and never a Queen. Up to 10 that is also what
    the card of that number counts. Among other terms a number is a card, or says how many.
    """
    if len(text) > LONGEST_ENTRY:
        raise ContentError("score.entry-too-long", limit=LONGEST_ENTRY)
    simple = " ".join(fold(text).split()).removesuffix(".")
    if count := _COUNT.fullmatch(simple):
        return Hand(stated=int(count[1]))
    simple = re.sub(r"(?<=\d) ?[x×*] ?| ?[x×*] ?(?=\d\b)(?<!six )", "x", simple)
    phrases = [_FILLER.sub("", phrase).split() for phrase in _BREAK.split(simple)]
    if any(map(_is_english, simple.split())) and re.search(r"\band\b", simple):
        phrases = [["one", *p[1:]] if len(p) == 2 and p[0] == "a" else p for p in phrases]
    ranks = [rank for terms in phrases for rank in _phrase(terms)]
    if simple and not ranks:
        raise ContentError("score.not-a-card", text=text.strip())
    return Hand(tuple(ranks))


def _phrase(terms: list[str]) -> Iterator[Rank]:
    while terms:
        term, *terms = terms
        if terms and (several := _amount_of(term, terms[0])) is not None:
            yield from several
            terms = terms[1:]
        elif not _is_suit(term):
            yield from _cards(term)


def _amount_of(first: str, second: str) -> list[Rank] | None:
    """The cards, if `first` says how many there are of `second`."""
    unclear = ContentError("score.unclear", text=f"{first} {second}")
    single = _rank(second)
    if single and first == "a" and _is_english(second):
        return [single]
    if single and (first in _ONE or (first == "1" and _is_spelt(second))):
        return [single]
    if first == "a" and single and _is_spelt(second):
        raise unclear
    if not (amount := _SETS.get(first) or _number(first)):
        return None
    if plural := None if single else _plural(second):
        if first.isdecimal() and not _is_spelt(second[:-1]):  # `2 7s` may be a 2 and 7♠.
            raise unclear
        return [plural] * amount
    if single and first in _SETS:
        return [single] * amount
    if single and amount in _USUAL_AMOUNTS and (_is_spelt(first) or _is_spelt(second)):
        raise unclear
    return None


def _cards(term: str) -> list[Rank]:
    if rank := _rank(term):
        return [rank]
    if _is_spelt(term[:-1]) and _plural(term):  # `reis` is no K♠.
        raise ContentError("score.how-many", text=term)
    with suppress(ContentError):
        return [read_card(term).rank]
    if _RUN.fullmatch(term):
        return [Rank(sign.upper()) for sign in _SIGN.findall(term)]
    times = _TIMES.fullmatch(term)
    amount, name = (times[1] or times[4], times[2] or times[3]) if times else ("", "")
    if len(amount) == 1 and (rank := _rank(name) or _plural(name)):
        return [rank] * int(amount)
    raise ContentError("score.not-a-card", text=term)


def _rank(term: str) -> Rank | None:
    with suppress(ContentError):
        return read_rank(_SHORT.get(term, term))
    return None


def _plural(term: str) -> Rank | None:
    singulars = (term.removesuffix(ending) for ending in ("'s", "’s", "s", "es"))
    return next(filter(None, (_rank(each) for each in singulars if each != term)), None)


def _number(term: str) -> int:
    rank = _rank(term)
    return int(rank) if rank and rank.isdecimal() else int(term == "1")


def _is_spelt(term: str) -> bool:
    return len(term) > 1 and term.isalpha()


def _is_english(term: str) -> bool:
    """Whether an `a` before `term` is the article and not an Ace."""
    numbers = ("two", "three", "four", "five", "six", "seven", "nine", "ten")
    courts = (Words(Language.EN).rank(rank) for rank in (Rank.JACK, Rank.QUEEN, Rank.KING))
    return term in (*numbers, *map(fold, courts))


def _is_suit(term: str) -> bool:
    with suppress(ContentError):
        return not (len(term) == 1 and term.isalpha()) and bool(read_suit(term))
    return False
