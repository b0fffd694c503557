"""The table before a round's first move."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from maumau.engine.cards import DECK, FACES, Card, Suit
from maumau.engine.errors import Flaw, SetupError
from maumau.engine.ruleset import RuleSet

TABLE_SIZES = range(4, 9)

_COPIES = len(DECK) // len(FACES)


def check_players(players: Sequence[str]) -> None:
    if len(players) not in TABLE_SIZES:
        raise SetupError(Flaw.PLAYER_COUNT, len(players))
    for name, seats in Counter(players).items():
        if seats > 1:
            raise SetupError(Flaw.SAME_NAME, name)


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """Hands in clockwise order, and either `top` and `turn` or an `opener`.

    `stock` and `pile` are listed top card first. `rest` says where the unlisted cards go.
    """

    hands: Mapping[str, tuple[Card, ...]]
    top: Card | None = None
    turn: str | None = None
    opener: str | None = None
    suit: Suit | None = None
    clockwise: bool = True
    owed: int = 0
    stock: tuple[Card, ...] = ()
    pile: tuple[Card, ...] = ()
    rest: Literal["stock", "pile"] = "stock"

    def unlisted(self) -> list[Card]:
        """The rest of the two decks, in a fixed order."""
        held = sum(map(len, self.hands.values()))
        if held + len(self.stock) + len(self.pile) + bool(self.top) == len(DECK):
            return []
        listed = self._listed()
        return [card for card in FACES for _ in range(_COPIES - listed.get(card, 0))]

    def check(self, rules: RuleSet) -> None:
        """Raise `SetupError` unless this could be a table under `rules`."""
        check_players(tuple(self.hands))
        for name, hand in self.hands.items():
            if not hand:
                raise SetupError(Flaw.EMPTY_HAND, name)
        for card, copies in self._listed().items():
            if copies > _COPIES:
                raise SetupError(Flaw.THIRD_COPY, card)
        for player in (self.turn, self.opener):
            if player is not None and player not in self.hands:
                raise SetupError(Flaw.UNKNOWN_PLAYER, player)
        if self.opener is None:
            self._check_round_in_play(rules)
        elif self.top or self.turn or self.suit or self.owed or not self.clockwise:
            raise SetupError(Flaw.TWO_STARTS)
        elif sum(map(len, self.hands.values())) == len(DECK):
            raise SetupError(Flaw.NOTHING_TO_TURN)

    def _check_round_in_play(self, rules: RuleSet) -> None:
        if self.top is None or self.turn is None:
            raise SetupError(Flaw.NO_START)
        effect = rules.effect(self.top)
        if self.suit and not effect.is_wild:
            raise SetupError(Flaw.SUIT_WITHOUT_WILD, self.top)
        if self.owed < 0 or (self.owed and not effect.makes_debt):
            raise SetupError(Flaw.DEBT_WITHOUT_CARD, self.top)

    def _listed(self) -> Counter[Card]:
        top = [self.top] if self.top else []
        return Counter(chain(*self.hands.values(), top, self.stock, self.pile))
