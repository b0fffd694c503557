"""A real hand left at a round's end, as somebody taps or types it."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from maumau.content.errors import ContentError
from maumau.content.notation import read_card, read_rank, read_suit
from maumau.engine import DECK, Rank, count_hand
from maumau.text.words import fold

LONGEST_ENTRY = 300

_COPIES = len(DECK) // len(Rank)
_HIGHEST_COUNT = count_hand(card.rank for card in DECK)
_TERM = re.compile(r"[^\s,;+/]+")
_LETTER = re.compile("[a-z]")
_SIGN = re.compile("10|[2-9ajqk]")
# Cards with no spaces between them. With no letter among them, they would read as a number.
_RUN = re.compile(rf"(?=.*[ajqk])(?:{_SIGN.pattern})+")
_LINKING_WORDS = {"de", "of", "e", "and"}
_SHORT = {"1": "a", "v": "j", "d": "q", "r": "k"}


@dataclass(frozen=True)
class Hand:
    """Cards that were tapped or typed, on top of a count that was `stated` as one number."""

    ranks: tuple[Rank, ...] = ()
    stated: int = 0

    def __post_init__(self) -> None:
        for rank, copies in Counter(self.ranks).items():
            if copies > _COPIES:
                raise ContentError("score.too-many-copies", rank=rank.value, limit=_COPIES)
        if self.stated < 0 or self.count > _HIGHEST_COUNT:
            raise ContentError("score.count-too-high", limit=_HIGHEST_COUNT)

    @property
    def count(self) -> int:
        """0 until something is entered."""
        return self.stated + count_hand(self.ranks)

    def plus(self, rank: Rank) -> "Hand":
        return Hand((*self.ranks, rank), self.stated)

    def less_one(self) -> "Hand":
        return Hand(self.ranks[:-1], self.stated) if self.ranks else Hand()


def read_hand(text: str) -> Hand:
    """`A K 7`, `a,k,7`, `AK7`, `ás rei 7`, `7♥ rei de paus`, or the count itself.

    A lone number is the count, so `12` is twelve and never a Queen. Up to 10 that is also what
    the card of that number counts. Among other terms a number must be a card.
    """
    if len(text) > LONGEST_ENTRY:
        raise ContentError("score.entry-too-long", limit=LONGEST_ENTRY)
    terms = _TERM.findall(fold(text).strip().removesuffix("."))
    if len(terms) == 1 and terms[0].isdecimal():
        return Hand(stated=int(terms[0]))
    ranks = [rank for term in terms if not _only_describes(term) for rank in _ranks(term)]
    if terms and not ranks:
        raise ContentError("score.not-a-card", text=text.strip())
    return Hand(tuple(ranks))


def _only_describes(term: str) -> bool:
    """Whether `term` is a linking word or a suit, which changes no count."""
    with suppress(ContentError):
        return term in _LINKING_WORDS or (not _LETTER.fullmatch(term) and bool(read_suit(term)))
    return False


def _ranks(term: str) -> list[Rank]:
    term = _SHORT.get(term, term)
    for read in (read_rank, lambda code: read_card(code).rank):
        with suppress(ContentError):
            return [read(term)]
    if _RUN.fullmatch(term):
        return [Rank(sign.upper()) for sign in _SIGN.findall(term)]
    raise ContentError("score.not-a-card", text=term)
