import sys
from dataclasses import replace
from itertools import pairwise

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from maumau.content import read_records, record_of, state, write_record
from maumau.content.notation import read_effect, read_group
from maumau.engine import RULE_SETS, Collude, Denounce, Influence, Luck, Shout, deal
from tests.content.samples import CASES, SAMPLE, record

AWKWARD = [
    "",
    " ",
    "No",
    "null",
    "007",
    "a, b",
    "a: b",
    '"a"',
    "- a",
    "#",
    "Joa\u0303o",
    "x" * 2000,
]
names = st.sampled_from(AWKWARD) | st.text(max_size=8) | st.text("aA :,\"'\\\n#\ufeff", max_size=4)


def test_every_worked_position_reads_back():
    records = list(read_records(CASES))
    assert list(read_records("---\n".join(map(write_record, records)))) == records


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(names, min_size=4, max_size=8, unique=True), st.text(), st.integers())
@example(AWKWARD[:6], "", 0)
@example(AWKWARD[6:], "---\n", -1)
def test_a_round_reads_back_whatever_the_names(players, title, seed):
    round_, luck = deal(players, players[0], seed=seed), Luck(seed)
    for who, other in pairwise(players):
        fouls = [Denounce(who, other), Collude(other, tuple(players)), Influence(who), Shout(who)]
        for move in (luck.pick(round_.options()), *fouls):
            round_.apply(move)
    text = write_record(record_of(round_, title))
    assert record(text.encode()) == record_of(round_, title)
    assert state(record(text).play()) == state(round_)
    assert list(yaml.safe_load(text)["table"]["hands"]) == players


@pytest.mark.parametrize("base", RULE_SETS.values(), ids=RULE_SETS)
def test_house_rules_read_back(base):
    rules = base
    for group, effect in [("red 8", "wild"), ("K", "next draws 3"), ("red K", "cancels 7")]:
        rules = rules.changed({read_group(group): read_effect(effect)})
        written = replace(record_of(deal("ABCD", "A")), rules=rules)
        assert record(write_record(written)).rules == rules


def test_a_long_title_is_not_kept_in_memory():
    [sample] = read_records(SAMPLE)
    title = "".join(["long"] * 1000)
    holders = sys.getrefcount(title)
    assert title in write_record(replace(sample, title=title))
    assert sys.getrefcount(title) == holders
