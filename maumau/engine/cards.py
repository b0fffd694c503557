"""The cards: two 52-card decks, no jokers."""

from enum import StrEnum
from typing import NamedTuple


class Colour(StrEnum):
    RED = "red"
    BLACK = "black"


class Suit(StrEnum):
    CLUBS = "clubs"
    HEARTS = "hearts"
    SPADES = "spades"
    DIAMONDS = "diamonds"

    @property
    def letter(self) -> str:
        return self[0].upper()

    @property
    def colour(self) -> Colour:
        return Colour.RED if self in (Suit.HEARTS, Suit.DIAMONDS) else Colour.BLACK


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"


class Card(NamedTuple):
    """A card's face. Twins are equal, and are still two cards in a hand."""

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return f"{self.rank}{self.suit.letter}"

    def __repr__(self) -> str:
        return str(self)

    @staticmethod
    def of(code: str) -> "Card":
        """The card that `str` writes as `code`, such as `10D`."""
        if code not in _BY_CODE:
            raise ValueError(f"{code!r} is not a card")
        return _BY_CODE[code]


FACES = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
DECK = FACES * 2

_BY_CODE = {str(card): card for card in FACES}
