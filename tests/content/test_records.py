import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.content import ContentError, RefusedMoveError, read_records, state, verify
from maumau.content.course import yaml_files
from maumau.engine import Flaw, deal
from maumau.home import HOME
from maumau.text import Language, Words
from tests.content.samples import CASES, SAMPLE, edited, error, record
from tests.stored_samples import FIXTURES

STORED = FIXTURES / "record.yaml"


def test_letter_case_does_not_matter():
    head, moves = SAMPLE.split("moves:")
    for key in ("title", "table", "hands", "top", "turn: João", "stock"):
        head = head.replace(key, key.upper())
    assert record(f"{head.replace('5H', '5h')}Moves:{moves.upper()}") == record(SAMPLE)


@pytest.mark.parametrize("name", ["No", "Null", "null", "~", "007", "1e3", "true", "12:30", "<<"])
def test_a_name_stays_text(name):
    found = state(record(edited("João", name)).play())
    assert next(iter(found["hands"])) == found["penalties"][0]["who"] == name


def test_keys_left_empty_are_as_if_left_out():
    assert record(edited("  top", "  suit: null\n  pile:\n  top") + "seed:\nrules:") == record(
        SAMPLE
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("title:", "format: 2\nnovelty:", 1, "format 2 comes from a newer version"),
        ("title:", "format: 0\ntitle:", 1, "the least is 1"),
        ("title:", "seed: 1.5\ntitle:", 1, "'1.5' is not a whole number"),
        ("title:", "rules: cearence\ntitle:", 1, "Did you mean 'cearense'?"),
        ("title:", "rules: {effects: {K: skip, rei: wild}}\ntitle:", 1, "duplicate key 'rei'"),
        ("title:", "rules: {effects: {8: fly}}\ntitle:", 1, "'fly' is not an effect"),
        ("moves:", "movse:", 11, "unknown key 'movse'. Did you mean 'moves'?"),
        ("stock:", "zzz:", 10, "the keys here are: hands, top"),
        ("stock: [3H, 4H, 6H]", "TOP: 5S", 10, "duplicate key 'TOP' (first on line 8)"),
        ("stock: [3H, 4H, 6H]", "stock: 3H 4H", 10, "a list goes here"),
        ("stock: [3H, 4H, 6H]", "stock:\n  - 5s\n  - 3H\n  - 5♠\n  - 5S", 13, "a third copy of 5S"),
        ("stock: [3H, 4H, 6H]", "suit: copas", 10, "5S, is not wild"),
        ("stock: [3H, 4H, 6H]", "owed: 2", 10, "5S does not make the next player draw"),
        ("stock: [3H, 4H, 6H]", "opener: Caio", 10, "'opener' starts a round"),
        ("stock: [3H, 4H, 6H]", "clockwise: maybe", 10, "neither true nor false"),
        ("stock: [3H, 4H, 6H]", "rest: table", 10, "not one of: stock, pile"),
        ("    Duda: [KS, QD, 2C]\n", "", 4, "4 to 8 players, not 3"),
        ("[KS, QD, 2C]", "[]", 7, "the hand of Duda is empty"),
        ("  top: 5S\n", "", 3, "needs both 'top' and 'turn'"),
        ("turn: João", "turn: Cai", 9, "is called 'Cai'. Did you mean 'Caio'?"),
        ("turn: João", 'turn: "\\e[2J"', 9, "is called '\\x1b[2J'"),
        ("play 5H", "paly 5H", 12, "Did you mean 'play'?"),
        ("play 5H", "play", 12, "the card is missing"),
        ("play 5H", "play 5O", 12, "suit letters are English"),
        ("Lúcia: draw", "Lúcia: draw 2", 13, "nothing follows 'draw'"),
        ("  - Caio:", "    Caio:", 13, "each item is one move"),
        (SAMPLE, "title: alone", 1, "the key 'table' is missing"),
        (SAMPLE, "Dear friend", 1, "made of 'key: value' lines"),
    ],
)
def test_an_error_names_file_line_and_cause(old, new, line, said):
    found = error(edited(old, new))
    assert str(found).startswith(f"a.yaml, line {line}: ")
    assert said in str(found)
    assert found.explain(Words(Language.PT)).startswith(f"a.yaml, linha {line}: ")


@pytest.mark.parametrize("flaw", Flaw)
def test_every_flaw_of_a_table_has_words(flaw):
    assert len({ContentError(flaw, subject=1).explain(Words(each)) for each in Language}) == 2


@pytest.mark.parametrize("move", ["Caio: play AS", "Zé: draw", "Caio: denounce Zé"])
def test_a_move_that_cannot_happen_is_refused_by_number(move):
    with pytest.raises(RefusedMoveError) as refused:
        record(edited("Caio: denounce João", move)).play()
    assert (refused.value.move, refused.value.line) == (3, 14)


def test_a_scenario_is_a_record():
    text = "title: {pt: Oi, en: Hi}\nlearner: A\nseed: 4\ndeal: {players: [A, B, C, D], opener: b}"
    assert record(text).title == "Hi"
    assert state(record(text).play()) == state(deal("ABCD", "B", seed=4))


def test_every_scenario_of_the_course_replays():
    files = yaml_files((HOME / "scenarios").rglob("*"))
    assert files
    assert [fault for file in files for fault in verify(record(file))] == []


def test_a_record_of_format_1_ends_as_it_always_has():
    stored = record(STORED)
    assert {key.text() for key, _ in stored.expect.pairs()} == state(stored.play()).keys()
    assert verify(stored) == []


DOCUMENTS = [SAMPLE, *CASES.read_text("utf-8").split("---\n")]
SCRAPS = [*"[]{}:,-?&*!|>'\"#%\t\n ", "\n---\n", "&a ", "*a", "null", "9" * 5000, "[]", "{a: b}"]


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(DOCUMENTS))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        scrap = draw(st.sampled_from(SCRAPS) | st.text(max_size=3))
        text = text[:at] + scrap + text[at + draw(st.integers(0, 12)) :]
    return text


@settings(derandomize=True, deadline=None, max_examples=600)
@given(damaged() | st.binary())
def test_any_file_gives_records_or_errors_in_both_languages(source):
    found = list(read_records(source, "a.yaml"))
    assert found
    for each in found:
        for fault in [each] if isinstance(each, ContentError) else verify(each):
            assert all(fault.explain(Words(tongue)).startswith("a.yaml") for tongue in Language)
