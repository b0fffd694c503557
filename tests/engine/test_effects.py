"""A power's facts against what the round really does, and its words in every place that has any.

Each test runs over `Power`, so a new one is named by whichever it has been left out of.
"""

import pytest

from maumau.bots import expert
from maumau.content.notation import read_effect
from maumau.engine import CEARENSE, Effect, Group, Power, Rank, Rule
from maumau.engine import events as ev
from maumau.home import HOME
from maumau.play.pace import Tempo, pause
from maumau.text import Language, Words
from maumau.text.rulebook import CHAPTERS
from maumau.text.words import phrase_book
from tests.engine.drawn import card, play, sizes, table

every_power = pytest.mark.parametrize("power", Power)

RULES = {
    "none": "7",
    "skip": "skip",
    "reverse": "reverse",
    "wild": "11",
    "next draws": "12",
    "previous draws": "previous-draws",
    "cancels": "12",
}
UNWEIGHED = {"none"}


def example(power):
    return Effect.of(power, 3, Group(Rank.SEVEN))


@every_power
@pytest.mark.parametrize("clockwise", [True, False])
def test_the_facts_are_what_happens_at_the_table(power, clockwise):
    effect = example(power)
    rules = CEARENSE.changed({Group(Rank.FIVE): effect})
    game = table(rules=rules, Ana="5S 2D 3D", Edu="2C 3C", top="6S", clockwise=clockwise)
    order = game.players if clockwise else ("Ana", *game.players[:0:-1])
    before = sizes(game)
    play(game, "Ana: play 5S")
    assert effect.is_wild == game.awaiting_call == (card("5S") in rules.fitting(card("2H")))
    assert effect.makes_debt == bool(game.owed)
    if game.awaiting_call:
        play(game, "Ana: call spades")
    if game.owed:
        play(game, f"{game.turn}: draw")
    drew = {name: size - before[name] for name, size in sizes(game).items() if size > before[name]}
    skipped = {event.who for event in game.events if isinstance(event, ev.Skipped)}
    assert {order[steps] for steps in effect.hits(len(order))} == drew.keys() | skipped
    assert set(drew.values()) == {effect.cards} - {0}
    assert game.turn == order[power.facts.hands_over]
    assert {event.rule for event in game.events[1:]} <= {effect.rule}


@every_power
def test_its_rule_is_in_the_book(power):
    assert example(power).rule is Rule(RULES[power])
    assert any(example(power).rule in rules for rules in CHAPTERS.values())


@every_power
def test_it_is_read_as_it_is_written_and_listed_in_the_error_and_the_manual(power):
    assert read_effect(str(example(power)).upper()) == example(power)
    for language in Language:
        assert f" {power}" in Words(language)("content.not-an-effect", text="")
    assert f"`{power}" in (HOME / "docs/records.md").read_text("utf-8")


@every_power
def test_the_narrator_the_editor_and_the_coach_have_words_for_it(power):
    name, effect = power.name.lower(), example(power)
    wanted = {f"narration.effect.{name}", f"rules.power.{name}"}
    if not effect.is_plain:
        wanted.add(f"coach.spend.{name}")
        if not effect.is_wild:
            wanted.add(f"coach.spend.{name}-{'debt' if effect.cancels else 'threat'}")
    areas = ("narration", "rules", "coach")
    assert wanted <= {f"{area}.{key}" for area in areas for key in phrase_book(area)}


@every_power
def test_the_expert_was_trained_with_it_or_plays_it_as_a_plain_card(power):
    assert (f"{power}/always" in expert.weights()) != (power in UNWEIGHED)


@every_power
def test_it_leaves_a_person_the_whole_pause_to_denounce(power):
    rules = CEARENSE.changed({Group(Rank.FIVE): example(power)})
    game = play(table(rules=rules, Ana="5S 2D", top="6S"), "Ana: play 5S")
    assert pause(game, ["Caio"], Tempo(beat=900, to_shout=1, to_denounce=3000)) == 3000
