"""A table's house rules: a rule set and its changed effects, as stored and as put in a link."""

from collections.abc import Mapping
from dataclasses import dataclass

from maumau.content.errors import ContentError, nearest
from maumau.content.notation import read_effect, read_group
from maumau.engine import CEARENSE, RULE_SETS, Colour, Effect, Group, Rank, RuleSet
from maumau.saving.stored import Stored
from maumau.text.rulebook import example_of

MOST_CARDS = 20
"""The most that one card may make somebody draw."""

GROUPS = tuple(Group(rank, colour) for rank in Rank for colour in (None, *Colour))

_LONGEST_LINK = 2000


@dataclass(frozen=True)
class House:
    """`effects` pairs a group with its effect, spelled as in a record: `("black K", "skip")`."""

    base: str = CEARENSE.name
    effects: tuple[tuple[str, str], ...] = ()

    def __post_init__(self) -> None:
        if self.base not in RULE_SETS:
            raise ContentError("house.no-set", near=nearest(self.base, RULE_SETS), name=self.base)
        changes = self._changes()
        if len(changes) < len(self.effects):
            raise ContentError("house.twice")
        if any(effect.cards > MOST_CARDS for effect in changes.values()):
            raise ContentError("house.too-many", limit=MOST_CARDS)

    @staticmethod
    def of(base: str, changes: Mapping[Group, Effect]) -> "House":
        ordered = sorted(changes, key=GROUPS.index)
        return House(base, tuple((str(group), str(changes[group])) for group in ordered))

    @staticmethod
    def from_link(text: str) -> "House":
        """What `link` wrote. Raises `ContentError`."""
        if len(text) > _LONGEST_LINK:
            raise ContentError("house.too-long", limit=_LONGEST_LINK)
        base, *parts = text.strip().split("_")
        pairs = (part.replace("-", " ").partition(".")[::2] for part in parts)
        read = House(base.lower(), tuple(pairs))
        return House.of(read.base, read._changes())

    @property
    def link(self) -> str:
        """`cearense_8.wild_black-K.next-draws-3`, which needs no escaping in an address."""
        return "_".join((self.base, *map(".".join, self.effects))).replace(" ", "-")

    @property
    def rules(self) -> RuleSet:
        base = RULE_SETS[self.base]
        return base.changed(self._changes()) if self.effects else base

    def giving(self, group: Group, effect: Effect) -> "House":
        """These rules with `effect` for `group`. What the set has anyway is not a change."""
        rules, base = self.rules.changed({group: effect}), RULE_SETS[self.base]
        halves = [Group(group.rank, colour) for colour in Colour]
        now = {half: rules.effect(example_of(half)) for half in halves}
        differing = {h: now[h] for h in halves if now[h] != base.effect(example_of(h))}
        changes = {g: e for g, e in self._changes().items() if g.rank is not group.rank}
        if differing and len(set(now.values())) == 1:
            # One effect for both colours makes them one group, whose debts add up.
            differing = {Group(group.rank): effect}
        return House.of(self.base, changes | differing)

    def based_on(self, base: str) -> "House":
        """Another set, with these changes but for the Kings', since sets differ mostly in those."""
        kept = {g: e for g, e in self._changes().items() if g.rank is not Rank.KING}
        return House.of(base, kept)

    def _changes(self) -> dict[Group, Effect]:
        return {read_group(group): read_effect(effect) for group, effect in self.effects}


HOUSE = Stored("house", House)
HOUSE_BEFORE = Stored("house-before", House)
"""The rules that a link, a reset or a change of set replaced, so that it can be undone."""
