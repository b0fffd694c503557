"""The starter draw and the deal (rules 3, 4 and 6)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from maumau.engine.cards import DECK, Card, Rank
from maumau.engine.errors import Flaw, SetupError
from maumau.engine.position import Position, check_players
from maumau.engine.round import Round
from maumau.engine.ruleset import CEARENSE, RuleSet
from maumau.engine.shuffle import Luck

_LOW_TO_HIGH = (*(rank for rank in Rank if rank is not Rank.ACE), Rank.ACE)


def highest(cards: Mapping[str, Card]) -> tuple[str, ...]:
    """Who drew the highest card. More than one name is a tie, and they draw again."""
    best = max((card.rank for card in cards.values()), key=_LOW_TO_HIGH.index)
    return tuple(name for name, card in cards.items() if card.rank is best)


@dataclass(frozen=True, slots=True)
class StarterDraw:
    """Everybody's card, then the cards of those who were tied, until one is highest."""

    draws: tuple[Mapping[str, Card], ...]

    @property
    def opener(self) -> str:
        return highest(self.draws[-1])[0]


def draw_for_starter(players: Sequence[str], seed: int) -> StarterDraw:
    check_players(players)
    luck = Luck(seed, "starter")
    draws = []
    while len(players) > 1:
        draws.append(dict(zip(players, luck.shuffled(DECK), strict=False)))
        players = highest(draws[-1])
    return StarterDraw(tuple(draws))


def left_of(players: Sequence[str], who: str, seats: int = 1) -> str:
    """The player that many seats clockwise of `who`."""
    if who not in players:
        raise SetupError(Flaw.UNKNOWN_PLAYER, who)
    return players[(players.index(who) + seats) % len(players)]


def deal(players: Sequence[str], opener: str, rules: RuleSet = CEARENSE, seed: int = 0) -> Round:
    """A new round, dealt one card at a time from the opener's left, its first card turned."""
    check_players(players)
    deck = tuple(Luck(seed, "deal").shuffled(DECK))
    seats, dealt = len(players), len(players) * rules.hand_size
    hands = {left_of(players, opener, n + 1): deck[n:dealt:seats] for n in range(seats)}
    start = Position(
        hands={name: hands[name] for name in players}, opener=opener, stock=deck[dealt:]
    )
    return Round(start, rules, seed)
