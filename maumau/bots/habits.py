"""What a character does besides taking its turn: pure functions of a view and a `Luck`.

Each slip has one occasion, the move just made, so asking after every move does not multiply it.
"""

from collections import Counter
from dataclasses import dataclass

from maumau.bots.characters import Habits
from maumau.engine import Collude, Denounce, Influence, Luck, Play, Shout, Suit, View
from maumau.engine import events as ev


@dataclass(frozen=True, slots=True)
class Offer:
    """`who` proposes a deal `to` a player, `against` a third. It is a foul once it is accepted."""

    who: str
    to: str
    against: str

    @property
    def move(self) -> Collude:
        return Collude(self.who, (self.to,))


@dataclass(frozen=True, slots=True)
class Plea:
    """`who` asks the player of a wild card for a `suit`."""

    who: str
    suit: Suit

    @property
    def move(self) -> Influence:
        return Influence(self.who)


def shout(habits: Habits, view: View, luck: Luck) -> Shout | None:
    """The shout that follows my discard, unless none is due or I forget it."""
    due = view.may_shout == view.me and ev.WindowOpened(view.me) in view.just_now
    return Shout(view.me) if due and not luck.chance(habits.forgets) else None


def denunciation(habits: Habits, view: View, luck: Luck) -> Denounce | None:
    """A good denunciation at any moment of the window, or a late or a mistaken one."""
    if view.winner is not None:
        return None
    suspects = [(view.denounceable, habits.watches)] if view.denounceable else []
    for event in view.just_now:
        if isinstance(event, ev.WindowShut):
            suspects.append((event.who, habits.late))
        elif isinstance(event, ev.Shouted) and event.counts:
            suspects.append((event.who, habits.mistakes))
    for target, chance in suspects:
        if target != view.me and _happens(chance, view, luck):
            return Denounce(view.me, target)
    return None


def out_of_turn(habits: Habits, view: View, luck: Luck) -> Play | None:
    """A card that would have fitted, from a player who has just lost the turn and not noticed."""
    if view.turn in (None, view.me) or view.awaiting_call:
        return None
    overtaken = any(
        event == ev.Skipped(view.me)
        or (isinstance(event, ev.Reversed) and view.turn == view.neighbour(2))
        for event in view.just_now
    )
    fitting = view.rules.fitting(view.top, view.called, view.owed)
    cards = [card for card in view.hand if card in fitting]
    if overtaken and cards and luck.chance(habits.jumps):
        return Play(view.me, luck.pick(cards))
    return None


def plea(habits: Habits, view: View, luck: Luck) -> Plea | None:
    """Begging for my longest suit, when another player has just put down a wild card."""
    fresh = any(isinstance(event, (ev.Discarded, ev.Opened)) for event in view.just_now)
    if view.awaiting_call and view.turn != view.me and fresh and _happens(habits.begs, view, luck):
        [(suit, _)] = Counter(card.suit for card in view.hand).most_common(1)
        return Plea(view.me, suit)
    return None


def offer(habits: Habits, view: View, luck: Luck) -> Offer | None:
    """A deal against a player who has just shouted."""
    for event in view.just_now:
        if not isinstance(event, ev.Shouted) or event.who == view.me:
            continue
        if event.counts and _happens(habits.deals, view, luck):
            partners = [name for name in view.sizes if name not in (view.me, event.who)]
            return Offer(view.me, luck.pick(partners), event.who)
    return None


def accepts(habits: Habits, view: View, luck: Luck) -> bool:
    """Whether I take a deal. Nobody does with one card left."""
    return len(view.hand) > 1 and luck.chance(habits.accepts)


def interjection(habits: Habits, view: View, luck: Luck) -> Denounce | Play | Plea | Offer | None:
    """Whatever I do now without waiting for my turn, other than shouting."""
    return (
        denunciation(habits, view, luck)
        or out_of_turn(habits, view, luck)
        or plea(habits, view, luck)
        or offer(habits, view, luck)
    )


def _happens(chance: float, view: View, luck: Luck) -> bool:
    """`chance` is shared out at a large table, so that seven bots act about as often as three."""
    return luck.chance(1 - (1 - chance) ** (3 / (len(view.sizes) - 1)))
