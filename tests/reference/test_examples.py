import pytest

from maumau.content import verify
from maumau.engine import RULE_SETS, Rule
from maumau.engine import events as ev
from maumau.reference.examples import example, records
from tests.engine.drawn import house


@pytest.mark.parametrize("rule", [rule for rule in Rule if rule is not Rule.STARTER_DRAW])
def test_each_rule_has_an_example_with_no_foul_but_the_one_it_shows(rule):
    played = example(rule).round
    assert played.moves
    if played.penalties:
        assert records()[rule].expect.get("penalties")


@pytest.mark.parametrize("rule", records())
def test_each_example_ends_as_it_expects(rule):
    assert not verify(records()[rule])


def test_the_starter_example_has_a_tie():
    assert [len(drawn) for drawn in example(Rule.STARTER_DRAW).draws] == [4, 2]


def test_the_match_example_ends_the_match():
    shown = example(Rule.MATCH_END)
    assert (shown.match.winner, shown.match.after(shown.round.result).winner) == (None, "Ana")


@pytest.mark.parametrize(
    ("rules", "event"),
    [
        (RULE_SETS["cearense"], ev.Cancelled("Bia", 5)),
        (RULE_SETS["cearense-makao-kings"], ev.Indebted("Caio", 5)),
        (house({"K": "skip"}), ev.Skipped("Bia")),
    ],
)
def test_the_kings_example_follows_the_table(rules, event):
    assert event in example(Rule.KINGS, rules).round.events
