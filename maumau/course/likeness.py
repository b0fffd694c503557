"""What is left of a scenario without its words, its names and the choice of suits."""

from collections.abc import Hashable, Mapping
from dataclasses import fields, is_dataclass

from maumau.content.scenario import Scenario
from maumau.content.tasks import Aim, Fact
from maumau.engine import Card, Rank, Suit


def likeness(scenario: Scenario) -> Hashable:
    """Equal for two scenarios that differ only in suits and names."""
    start, players = scenario.record.start, list(scenario.record.start.hands)
    first = players.index(scenario.learner)
    seats = {name: (n - first) % len(players) for n, name in enumerate(players)}
    suits: dict[Suit, int] = {}

    def plain(value: object) -> Hashable:
        """Names become seats, and suits are numbered as they are met."""
        match value:
            case Card(rank, suit):
                return rank, str(scenario.rules.effect(value)), plain(suit)
            case Suit():
                return "suit", suits.setdefault(value, len(suits))
            case Aim(Fact.SUIT, suit):
                return plain(Suit(suit))
            case Aim(Fact.PLAYS, card):
                return plain(Card.of(card))
            case str() if type(value) is str:
                return seats.get(value, value)
            case Mapping():
                return tuple(
                    plain((name, value[name])) for name in sorted(value, key=seats.__getitem__)
                )
            case tuple() | list():
                return tuple(map(plain, value))
        if is_dataclass(value):
            return type(value).__name__, *(
                plain(getattr(value, each.name)) for each in fields(value)
            )
        return str(value)

    # The cards that are named first fix the suits' numbers, so the order of a hand hardly matters.
    task = plain((start.top, scenario.record.moves, scenario.script, scenario.goal, scenario.avoid))

    def order(card: Card) -> tuple[Rank, int]:
        return card.rank, suits.get(card.suit, len(Suit))

    hands = {name: sorted(hand, key=order) for name, hand in start.hands.items()}
    table = (hands, start.turn, start.opener, start.suit, start.clockwise, start.owed, start.stock)
    extras = (scenario.ask, scenario.turns, scenario.stepped, scenario.draws, _score(scenario))
    talk = [reply.move for reply in scenario.replies]
    return task, plain((table, start.rest, extras, talk, scenario.rules.name))


def _score(scenario: Scenario) -> object:
    match = scenario.match
    return match and (match.scoring, match.target, match.opener, match.totals)
