"""What an attentive player remembers of a round, from its public events alone."""

from collections import Counter
from dataclasses import dataclass

from maumau.engine import Card, Rule, Suit, View
from maumau.engine import events as ev

SPAN = 250
"""How many events are remembered: all of a usual round, and a bound on the work in a long one."""

_OTHER_SUIT = 1 - 1 / len(Suit)


@dataclass(frozen=True, slots=True)
class Memory:
    seen: Counter[Card]
    """The cards that nobody else can hold: my own, and the discards since the last reshuffle."""
    lacks: dict[str, dict[Suit, float]]
    """For a player who had to draw on a suit: the chance, above the usual, of still having none."""
    wants: dict[str, Suit]
    """The suit that a player called, and has neither played nor drawn on since."""

    @staticmethod
    def of(view: View) -> "Memory":
        pile: list[Card] = []
        wants: dict[str, Suit] = {}
        # The cards a player has gained since last showing that they held none of a suit.
        gained: dict[str, dict[Suit, int]] = {name: {} for name in view.sizes}
        suit = None
        for event in view.events[-SPAN:]:
            if isinstance(event, (ev.Discarded, ev.Opened)):
                pile.append(event.card)
                suit = event.card.suit
                if gained[event.who].get(suit):
                    gained[event.who][suit] -= 1
                if wants.get(event.who) is suit:
                    del wants[event.who]
            elif isinstance(event, (ev.Drew, ev.Penalty)):
                since = gained[event.who]
                if suit and event.rule is Rule.DRAWING:
                    since[suit] = 0
                    if wants.get(event.who) is suit:
                        del wants[event.who]
                for each in since:
                    since[each] += event.cards
            elif isinstance(event, ev.Passed) and suit:
                gained[event.who][suit] = 0
            elif isinstance(event, ev.Called):
                suit = wants[event.who] = event.suit
            elif isinstance(event, ev.Reshuffled):
                del pile[:-1]
        lacks = {
            name: {
                each: _OTHER_SUIT**cards - _OTHER_SUIT**size
                for each, cards in gained[name].items()
                if cards < size
            }
            for name, size in view.sizes.items()
        }
        return Memory(Counter([*view.hand, *(pile or [view.top])]), lacks, wants)
