"""The stock, and the pile under the top card that refills it (rule 9)."""

from dataclasses import dataclass, replace

from maumau.engine.cards import Card
from maumau.engine.events import Event, Reshuffled
from maumau.engine.position import Position
from maumau.engine.shuffle import Luck


@dataclass(slots=True)
class Supply:
    """Both lists end with their top card."""

    stock: list[Card]
    pile: list[Card]
    seed: int
    reshuffles: int = 0

    @staticmethod
    def lay(position: Position, seed: int) -> "Supply":
        unlisted = position.unlisted()
        rest = unlisted and Luck(seed, "rest").shuffled(unlisted)
        stock = [*position.stock, *(rest if position.rest == "stock" else ())]
        pile = [*position.pile, *(rest if position.rest == "pile" else ())]
        return Supply(stock[::-1], pile[::-1], seed)

    def take(self, count: int, log: list[Event]) -> list[Card]:
        """Up to `count` cards; those that cannot be supplied are forgiven."""
        cards: list[Card] = []
        while len(cards) < count and (self.stock or self.pile):
            if not self.stock:
                self.reshuffles += 1
                self.stock = Luck(self.seed, "reshuffle", self.reshuffles).shuffled(self.pile)
                self.pile = []
                log.append(Reshuffled(len(self.stock)))
            cards.append(self.stock.pop())
        return cards

    def copy(self) -> "Supply":
        return replace(self, stock=self.stock.copy(), pile=self.pile.copy())
