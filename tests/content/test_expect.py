import pytest

from maumau.content import read_records, verify
from tests.content.samples import CASES, SAMPLE, edited, record

RECORDS = list(read_records(CASES))


def test_every_worked_position_is_read():
    assert len(RECORDS) == CASES.read_text("utf-8").count("\nexpect:")


@pytest.mark.parametrize("case", RECORDS, ids=lambda case: case.title)
def test_worked_position(case):
    assert case.expect.pairs()
    assert verify(case) == []


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("hands", "{bia lúcia: [3h, 8♦, 2S, 3 de espadas]}", "{Bia Lúcia: [2S, 3S, 8D, 3H, 3H]}"),
        ("top", "5 de copas", "5S"),
        ("clockwise", "True", "false"),
        ("owed", "0", "2"),
        ("suit", "copas", "null"),
        ("turn", "Bia Lúcia", "Caio"),
        ("playable", "[3H]", "[]"),
        ("denounceable", "null", "João"),
        ("penalties", "[{who: João, rule: missed-shout, cards: 5}]", "[]"),
        ("stock", "86", "85"),
        ("pile", "1", "0"),
        ("winner", "~", "João"),
        ("counts", "null", "{João: 0}"),
        ("points", "null", "{João: 100}"),
        ("refused", "null", "3"),
    ],
)
def test_each_key_can_hold_and_can_fail(key, right, wrong):
    assert verify(record(f"{SAMPLE}expect:\n  {key}: {right}")) == []
    [fault] = verify(record(f"{SAMPLE}expect:\n  {key}: {wrong}"))
    assert (fault.cause, fault.line, fault.values["key"]) == ("unexpected", 16, key)


def test_a_refusal_must_be_expected_at_its_own_move():
    text = edited("Lúcia: draw", "Lúcia: pass")
    assert [(fault.line, fault.move) for fault in verify(record(text))] == [(13, 2)]
    assert verify(record(f"{text}expect: {{refused: 2, denounceable: João}}")) == []
    [fault] = verify(record(f"{text}expect: {{refused: 1}}"))
    assert str(fault) == "a.yaml, line 15: 'refused' is expected to be 1, but is 2"


def test_a_misspelt_expectation_is_a_fault_but_does_not_stop_a_replay():
    found = record(f"{SAMPLE}expect: {{trun: Caio}}")
    assert [(fault.cause, fault.near) for fault in verify(found)] == [("unknown-key", "turn")]
    assert found.play().turn == "Bia Lúcia"


def test_a_player_called_null_is_somebody():
    text = edited("Bia Lúcia", "Null")
    assert verify(record(f"{text}expect: {{turn: Null, winner: null}}")) == []
