"""Phrases in one language.

`phrases/AREA.yaml` maps each key to its `pt` and `en` text, and `words("AREA.key")` finds it.
A text is a `str.format` template, or `{one: …, other: …}` chosen by the value `n`.
"""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from maumau.engine import Card, Rank, Suit

PHRASES = Path(__file__).with_name("phrases")

SUIT_SIGNS = {Suit.CLUBS: "♣", Suit.HEARTS: "♥", Suit.SPADES: "♠", Suit.DIAMONDS: "♦"}

Phrase = dict[str, str | dict[str, str]]


class Language(StrEnum):
    PT = "pt"
    EN = "en"

    @staticmethod
    def for_locale(locale: str) -> "Language":
        return Language.PT if locale.lower().startswith("pt") else Language.EN


@cache
def phrase_book(area: str) -> dict[str, Phrase]:
    """A static site has its books as JSON, which a browser reads far sooner."""
    if (ready := PHRASES / f"{area}.json").exists():
        return dict(json.loads(ready.read_bytes()))
    return read_our_yaml(PHRASES / f"{area}.yaml")


def read_our_yaml(path: Path) -> dict[str, Any]:
    """A file of the package's own, with every value as text."""
    return dict(yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def fold(text: str) -> str:
    """`text` without accents or letter case, to compare what people type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def one_line(text: str) -> str:
    """A name as it was typed, with single spaces and nothing invisible."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return " ".join("".join(filter(str.isprintable, spaced)).split())


def face(card: Card) -> str:
    """A card as it is shown inside a sentence: `10♦`."""
    return f"{card.rank}{SUIT_SIGNS[card.suit]}"


@dataclass(frozen=True, slots=True)
class Words:
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        area, _, name = key.partition(".")
        text = phrase_book(area)[name][self.language]
        if isinstance(text, dict):
            text = text["one" if values["n"] == 1 else "other"]
        return text.format_map(values)

    def rank(self, rank: Rank) -> str:
        return str(rank) if rank.isdigit() else self(f"cards.{rank}")

    def suit(self, suit: Suit) -> str:
        return self(f"cards.{suit}")

    def card(self, card: Card) -> str:
        """A card in full: `rei de paus`."""
        return self("cards.card", rank=self.rank(card.rank), suit=self.suit(card.suit))

    def cards(self, n: int) -> str:
        return self("cards.count", n=n)

    def direction(self, clockwise: bool) -> str:
        return self("cards.clockwise" if clockwise else "cards.anticlockwise")

    def listed(self, items: Iterable[str]) -> str:
        """`Ana, Bia and Caio`."""
        *most, last = list(items) or [""]
        return self("cards.and", most=", ".join(most), last=last) if most else last
