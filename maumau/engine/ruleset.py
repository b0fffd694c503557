"""Rule sets: the parameters in which tables differ, and which card goes on which."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from maumau.engine.cards import FACES, Card, Colour, Rank, Suit
from maumau.engine.effects import PLAIN, Effect, Group, Power
from maumau.engine.rules import Rule


@dataclass(frozen=True)
class RuleSet:
    """A named set, and the `changes` that a table made to its effects."""

    name: str
    effects: Mapping[Group, Effect]
    hand_size: int = 7
    punishes_false_shout: bool = False
    changes: Mapping[Group, Effect] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self.effects.items())))

    def changed(self, changes: Mapping[Group, Effect]) -> "RuleSet":
        """This set with other effects. A rank's key replaces all that the set had for that rank."""

        def over(old: Mapping[Group, Effect]) -> dict[Group, Effect]:
            kept = {group: old[group] for group in old if Group(group.rank) not in changes}
            return {**kept, **changes}

        return replace(self, effects=over(self.effects), changes=over(self.changes))

    def group(self, card: Card) -> Group:
        """The key that gives `card` its effect: its colour's if there is one, else its rank's."""
        coloured = Group(card.rank, card.suit.colour)
        return coloured if coloured in self.effects else Group(card.rank)

    def effect(self, card: Card) -> Effect:
        return self._effect_of[card]

    def rule_for(self, card: Card) -> Rule:
        """The rule that says what `card` does. For a King it is the same, whatever that is."""
        return Rule.KINGS if card.rank is Rank.KING else self.effect(card).rule

    def live_effect(self, card: Card) -> Effect:
        """As `effect`, but plain if it can never apply: it cancels a debt that no card makes."""
        return self._live_effect_of[card]

    def debts_of(self, group: Group) -> list[Card]:
        """The cards of `group` that make a debt."""
        return [card for card in group.cards if self.effect(card).makes_debt]

    def plays_as(self, other: "RuleSet", card: Card) -> bool:
        """Whether `card` does the same under both and, if that is a debt, in the same group."""
        effect = self.live_effect(card)
        is_grouped_alike = not effect.makes_debt or self.group(card) == other.group(card)
        return effect == other.live_effect(card) and is_grouped_alike

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        """Every rank, or its two colours if either has an effect of its own."""
        found: list[Group] = []
        for rank in Rank:
            halves = [Group(rank, Colour.BLACK), Group(rank, Colour.RED)]
            found += halves if self.effects.keys() & halves else [Group(rank)]
        return tuple(found)

    @cached_property
    def differences(self) -> tuple[Group, ...]:
        """The cards that play otherwise than in the default set, the Kings first."""
        others = (group for group in self.groups if group.rank is not Rank.KING)
        groups = (BLACK_KINGS, RED_KINGS, *others)
        return tuple(group for group in groups if not self.plays_as(CEARENSE, group.cards[0]))

    def fitting(self, top: Card, called: Suit | None = None, owed: int = 0) -> frozenset[Card]:
        """Every card that may be discarded on `top`."""
        if owed:
            return self._answers[top]
        return self._of_suit[called] if called else self._matches[top]

    @cached_property
    def _effect_of(self) -> dict[Card, Effect]:
        return {card: self.effects.get(self.group(card), PLAIN) for card in FACES}

    @cached_property
    def _live_effect_of(self) -> dict[Card, Effect]:
        return {
            card: PLAIN if effect.cancels and not self.debts_of(effect.cancels) else effect
            for card, effect in self._effect_of.items()
        }

    @cached_property
    def _of_suit(self) -> dict[Suit, frozenset[Card]]:
        wild = {card for card in FACES if self.effect(card).is_wild}
        return {suit: frozenset(wild | {Card(rank, suit) for rank in Rank}) for suit in Suit}

    @cached_property
    def _matches(self) -> dict[Card, frozenset[Card]]:
        return {
            top: self._of_suit[top.suit] | {Card(top.rank, suit) for suit in Suit} for top in FACES
        }

    @cached_property
    def _answers(self) -> dict[Card, frozenset[Card]]:
        group = {card: self.group(card) for card in FACES}

        def answers(card: Card, top: Card) -> bool:
            cancels = self.effect(card).cancels
            return group[card] == group[top] or (cancels is not None and cancels.holds(top))

        return {top: frozenset(card for card in FACES if answers(card, top)) for top in FACES}


RED_KINGS = Group(Rank.KING, Colour.RED)
BLACK_KINGS = Group(Rank.KING, Colour.BLACK)

_TRADITIONAL_CARDS = {
    Group(Rank.ACE): Effect(Power.SKIP),
    Group(Rank.QUEEN): Effect(Power.REVERSE),
    Group(Rank.JACK): Effect(Power.WILD),
    Group(Rank.SEVEN): Effect(Power.NEXT_DRAWS, 2),
    Group(Rank.NINE): Effect(Power.PREVIOUS_DRAWS, 1),
}
_HOUSE_KINGS = {
    BLACK_KINGS: Effect(Power.NEXT_DRAWS, 5),
    RED_KINGS: Effect(Power.CANCELS, cancels=BLACK_KINGS),
}
_MAKAO_KINGS = {
    RED_KINGS: Effect(Power.NEXT_DRAWS, 5),
    BLACK_KINGS: Effect(Power.PREVIOUS_DRAWS, 5),
}

CEARENSE = RuleSet("cearense", _TRADITIONAL_CARDS | _HOUSE_KINGS)

RULE_SETS: Mapping[str, RuleSet] = {
    rules.name: rules
    for rules in (
        CEARENSE,
        RuleSet("cearense-plain-kings", _TRADITIONAL_CARDS),
        RuleSet("cearense-makao-kings", _TRADITIONAL_CARDS | _MAKAO_KINGS),
        RuleSet("traditional", _TRADITIONAL_CARDS, hand_size=5, punishes_false_shout=True),
    )
}
