"""Tables laid around one card, so that what it does under a table's rules can be played out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from maumau.content.records import Record
from maumau.content.tasks import Aim, Ask, Fact, Topic
from maumau.engine import CEARENSE, FACES, Call, Card, Luck, Move, Play, Position, RuleSet, Suit

Wish = Callable[[Card], bool]

_HAND = 4
"""Enough that one discard leaves nobody a shout to think of."""


@dataclass(frozen=True, slots=True)
class Layout:
    """A position, its task, and the names, cards and numbers that its words may use."""

    record: Record
    goal: tuple[Aim, ...] = ()
    avoid: tuple[Aim, ...] = ()
    ask: Ask | None = None
    script: tuple[Move, ...] = ()
    told: dict[str, object] = field(default_factory=dict)


class Dealer:
    """Lays one table around `card`. `cast` sits clockwise, the learner first."""

    def __init__(self, rules: RuleSet, card: Card, cast: Sequence[str]) -> None:
        self.rules, self.card, self.cast = rules, card, cast
        self.you, self.next, self.previous = cast[0], cast[1], cast[-1]
        others = Luck(0, "drill", str(card)).shuffled(face for face in FACES if face != card)
        self._left = sorted(others, key=self._is_distracting)

    def choice(self, aim: Aim, *, nearly_out: str) -> Layout:
        """The card fits, and so does one that will not do."""
        top = self._under(self.card)
        decoy = self._take(lambda card: card.rank is top.rank)
        record = self._record(top, [decoy, self.card], nearly_out=nearly_out)
        return Layout(record, (aim,))

    def wild(self) -> Layout:
        """The card matches nothing, and leaves two cards of the suit to call."""
        top = self._take(lambda card: card.suit.colour is not self.card.suit.colour)
        suit = next(suit for suit in Suit if suit not in (top.suit, self.card.suit))
        pair = [self._take(_of(suit), self._unfit(top)) for _ in range(2)]
        goal = Aim(Fact.CALLS, self.you), Aim(Fact.SUIT, suit)
        return Layout(self._record(top, [*pair, self.card]), goal, told={"suit": suit})

    def plain(self) -> Layout:
        """The card matches by suit, and its like in another suit does not."""
        top, like = self._under(self.card), self._like()
        return self._discarding(self._record(top, [like, self.card]))

    def rescue(self, debt: Card) -> Layout:
        """The learner owes for `debt`, and holds the card that cancels it."""
        self._take(lambda card: card == debt)
        hand = [self._take(_of(debt.suit)), self.card]
        return Layout(self._after(debt, hand), (Aim(Fact.CANCELS, self.you),))

    def passing_on(self) -> Layout:
        """The learner owes for the card, and holds another like it."""
        like, owed = self._like(), 2 * self.rules.effect(self.card).cards
        record = self._after(self.card, [self._take(_of(self.card.suit)), like])
        return Layout(record, (Aim(Fact.OWES, self.next, owed),), told={"play": like, "sum": owed})

    def following(self) -> Layout:
        """A rival plays the card, which leaves the learner free to discard on it."""
        same = self._take(_of(self.card.suit))
        if not self.rules.effect(self.card).is_wild:
            return self._discarding(self._after(self.card, [same]), play=same)
        suit = next(suit for suit in Suit if suit.colour is not self.card.suit.colour)
        called = self._take(_of(suit))
        record = self._after(self.card, [same, called], suit)
        return self._discarding(record, play=called, suit=suit)

    def answers(self) -> Layout:
        """A rival plays the card, and the learner holds every kind that might seem to go on it."""
        card, effect = self.card, self.rules.effect
        hand = [
            self._like(),
            self._take(lambda c: c.rank is card.rank, lambda c: c.suit.colour != card.suit.colour),
            self._take(_of(card.suit)),
        ]
        if effect(card).makes_debt:
            hand.append(self._take(lambda c: c.rank is not card.rank and effect(c).makes_debt))
            hand.append(self._take(lambda c: effect(c).is_wild))
        return Layout(self._after(card, hand), ask=Ask(Topic.PLAYABLE))

    def forecast(self, topic: Topic, seats_away: int, *, clockwise: bool) -> Layout:
        """A rival, `seats_away` turns after the learner, is about to play the card."""
        rival = self.cast[seats_away if clockwise else -seats_away]
        top = self._under(self.card)
        record = self._record(top, [], rival=(rival, self.card), clockwise=clockwise)
        return Layout(record, ask=Ask(topic), script=(Play(rival, self.card),))

    def _discarding(self, record: Record, **told: object) -> Layout:
        return Layout(
            record, (Aim(Fact.DISCARDS, self.you),), (Aim(Fact.DRAWS, self.you),), told=told
        )

    def _after(self, card: Card, hand: list[Card], suit: Suit | None = None) -> Record:
        """The previous player has played `card`, and called `suit`."""
        play = Play(self.previous, card)
        moves = (play, Call(self.previous, suit)) if suit else (play,)
        while len(hand) < _HAND:
            hand.append(self._take(self._unfit(card, suit)))
        return self._record(self._under(card), hand, rival=(self.previous, card), moves=moves)

    def _record(
        self,
        top: Card,
        hand: list[Card],
        *,
        rival: tuple[str, Card] | None = None,
        nearly_out: str = "",
        clockwise: bool = True,
        moves: tuple[Move, ...] = (),
    ) -> Record:
        """`rival` is who starts, with what card. Without one, the learner starts."""
        while len(hand) < _HAND:
            hand.append(self._take(self._unfit(top)))
        stock = (self._take(self._unfit(top)),)
        hands = {self.you: tuple(Luck(0, "hand", str(top)).shuffled(hand))}
        for seat, name in enumerate(self.cast[1:]):
            size = 2 if name == nearly_out else _HAND + seat % 2
            hands[name] = tuple(self._take() for _ in range(size))
        turn = self.you
        if rival:
            turn, card = rival
            hands[turn] = (card, *hands[turn][1:])
        start = Position(hands=hands, top=top, turn=turn, clockwise=clockwise, stock=stock)
        return Record(start, self.rules, moves=moves)

    def _take(self, *wishes: Wish) -> Card:
        """The least distracting card that is left, of those that best meet `wishes` in order."""
        fitting = self._left
        for wish in wishes:
            fitting = [card for card in fitting if wish(card)] or fitting
        card = fitting[0]
        self._left.remove(card)
        return card

    def _under(self, card: Card) -> Card:
        return self._take(_of(card.suit))

    def _like(self) -> Card:
        """The card of the same rank and colour, which always has the same effect."""
        rank, colour = self.card.rank, self.card.suit.colour
        return self._take(lambda card: card.rank is rank and card.suit.colour is colour)

    def _unfit(self, top: Card, called: Suit | None = None) -> Wish:
        fitting = self.rules.fitting(top, called)
        return lambda card: card not in fitting

    def _is_distracting(self, card: Card) -> tuple[bool, ...]:
        special = (not rules.effect(card).is_plain for rules in (self.rules, CEARENSE))
        return card.rank is self.card.rank, *special


def _of(suit: Suit) -> Wish:
    return lambda card: card.suit is suit
