"""Scenarios built from what a card does at a table, for rules that nobody wrote a lesson on.

Each card is played by the learner, then by a rival, and a debt is also asked about. A drill's id
holds the effect, so its stars belong to that effect alone.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import assert_never

from maumau.content.scenario import Scenario, Text
from maumau.content.tasks import Aim, Fact, Topic
from maumau.engine import Card, Colour, Group, Power, Rank, Rule, RuleSet, Suit
from maumau.engine.ruleset import BLACK_KINGS, RED_KINGS
from maumau.house.layouts import Dealer, Layout
from maumau.text import Words
from maumau.text.narration import tell_effect
from maumau.text.rulebook import group_title
from maumau.text.words import face

KINGS_LESSON = "kings"
VARIANT = "~"
"""In an id, between a scenario's name and the effects that it was played with."""

CAST = ("Lia", "Tonho", "Ciço", "Zefa")


def kings_played(rules: RuleSet, cast: Sequence[str] = CAST) -> dict[str, Scenario]:
    """The black King, then the red one, each played by the learner, who is first in `cast`."""
    firsts = (next(iter(drills(rules, g, tuple(cast)).items())) for g in (BLACK_KINGS, RED_KINGS))
    return {f"{KINGS_LESSON}/{name}": scenario for name, scenario in firsts}


@lru_cache(maxsize=128)
def drills(rules: RuleSet, group: Group, cast: tuple[str, ...] = CAST) -> dict[str, Scenario]:
    """The drills of `group` by name, the one in which the learner plays it first."""
    card = group.cards[-1]
    effect = rules.live_effect(card)
    cards = f"{group.colour or 'any'}-{group.rank.name.lower()}"
    found = {}
    for role, kind, layout in _layouts(rules, card, cast):
        asked = layout.record.play().playable if role == "against" else ()
        name = variant_id(f"{role}-{cards}", effect, *sorted(asked))
        found[name] = _scenario(group, card, f"{kind}.{role}", layout)
    return found


def variant_id(name: str, *parts: object) -> str:
    return name + VARIANT + ".".join(str(part).replace(" ", "-") for part in parts)


def _layouts(rules: RuleSet, card: Card, cast: Sequence[str]) -> Iterator[tuple[str, str, Layout]]:
    """Each drill's role, the start of its phrases' keys, and its table."""
    effect, mine, theirs = rules.live_effect(card), *(Dealer(rules, card, cast) for _ in range(2))
    # Two Kings with one effect should not make the same question twice.
    clockwise = card.suit.colour is Colour.BLACK
    match effect.power:
        case Power.NONE:
            your, their = mine.plain(), theirs.following()
        case Power.SKIP:
            your = mine.choice(Aim(Fact.SKIPPED, mine.next), nearly_out=mine.next)
            their = theirs.forecast(Topic.TURN, 1, clockwise=clockwise)
        case Power.REVERSE:
            your = mine.choice(Aim(Fact.REVERSES, mine.you), nearly_out=mine.next)
            their = theirs.forecast(Topic.TURN, 2, clockwise=clockwise)
        case Power.WILD:
            your, their = mine.wild(), theirs.following()
        case Power.NEXT_DRAWS:
            your = mine.choice(Aim(Fact.OWES, mine.next, effect.cards), nearly_out=mine.next)
            their = theirs.passing_on()
        case Power.PREVIOUS_DRAWS:
            aim = Aim(Fact.DRAWS, mine.previous, effect.cards)
            your = mine.choice(aim, nearly_out=mine.previous)
            their = theirs.forecast(Topic.DRAWS, 2, clockwise=clockwise)
        case Power.CANCELS:
            assert effect.cancels is not None
            your, their = mine.rescue(rules.debts_of(effect.cancels)[0]), theirs.answers()
        case _:
            assert_never(effect.power)
    kind = effect.power.name.lower()
    yield "your", kind, your
    yield "their", kind, their
    if effect.makes_debt:
        yield "against", kind, Dealer(rules, card, cast).answers()


def _scenario(group: Group, card: Card, key: str, layout: Layout) -> Scenario:
    rules = layout.record.rules
    effect = rules.live_effect(card)
    told = {"card": card, "play": card, **_from_the_engine(layout), **layout.told}

    def say(*keys: str) -> Text:
        def worded(words: Words) -> str:
            values = {name: _worded(words, value) for name, value in told.items()}
            values |= {"name": group_title(words, group), "effect": tell_effect(words, effect)}
            values |= {"cards": words.cards(effect.cards)}
            values |= {"direction": words.direction(layout.record.start.clockwise)}
            return " ".join(words(f"drills.{each}", **values) for each in keys)

        return Text.by(worded)

    return Scenario(
        record=layout.record,
        learner=next(iter(layout.record.start.hands)),
        teaches=(Rule.KINGS, effect.rule) if group.rank is Rank.KING else (effect.rule,),
        title=say(f"{key}.title"),
        prompt=say("here", f"{key}.prompt"),
        hints=(say(f"{key}.hint"), say(f"{key}.answer")),
        explanation=say(f"{key}.explanation"),
        goal=layout.goal,
        avoid=layout.avoid,
        ask=layout.ask,
        script=layout.script,
    )


def _from_the_engine(layout: Layout) -> dict[str, object]:
    """What the words say of the table, read from it rather than worked out again."""
    round_ = layout.record.play()
    _, following, *_, previous = round_.players
    told: dict[str, object] = {"next": following, "previous": previous, "top": round_.top}
    told |= {"owed": round_.owed, "playable": round_.playable, "rival": round_.turn}
    sizes = {name: len(hand) for name, hand in round_.hands.items()}
    for move in layout.script:
        round_.apply(move)
    drew = tuple(name for name, hand in round_.hands.items() if len(hand) > sizes[name])
    return told | {"turn": round_.turn, "drew": drew}


def _worded(words: Words, value: object) -> str:
    match value:
        case Card():
            return face(value)
        case Suit():
            return words.suit(value)
        case tuple():
            return words.listed(_worded(words, each) for each in value)
    return str(value)
