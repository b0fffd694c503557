"""A teacher's sentence reaches the learner whole, or the checker says how to mend it."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.content import documents
from maumau.course.check import check
from maumau.course.draft import mended, try_out
from tests.course.drafts import EN, PT, source

HASH = Path(__file__).with_name("faults") / "hash-in-prompt.yaml"
LINES, BRACES = "\n  pt: Olhe\n  en: {}", "{{pt: Olhe, en: {}}}"


def draft(layout, sentence):
    return source(prompt=layout.format(sentence))


def causes(text):
    return [(fault.line, fault.cause) for fault in try_out(text).faults]


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    try_out.cache_clear()
    if request.param == "python":
        monkeypatch.setattr(documents, "_Parser", yaml.BaseLoader)


def test_a_hash_is_reported_with_its_line_and_mend_and_the_file_still_opens():
    pt, en = check([HASH]).errors
    assert (pt.line, en.line) == (13, 14)
    assert pt.explain(PT).endswith('escreva pt: "Pela regra #7, descarte uma carta que sirva."')
    assert en.explain(EN).endswith('write en: "By rule #7, discard a card that fits."')
    assert try_out(HASH.read_text("utf-8")).scenario.prompt.en == "By rule"


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("layout", "sentence", "cause"),
    [
        (LINES, "By rule #7, discard.", "hash"),
        (LINES, "By rule # 7, discard.", "hash"),
        (LINES, "#7 is the rule.", "hash"),
        (LINES, "By rule\n    #7, discard.", "hash"),
        (LINES, "By rule #7,\n    discard.", "hash"),
        (LINES, "&c. is short for it.", "start"),
        (LINES, "&then go", "start"),
        (LINES, "!Now discard", "start"),
        (LINES, "*Never* draw twice.", "start"),
        (LINES, '"MAUMAU!" is the shout.', "start"),
        (LINES, "{7} is what a seven does.", "start"),
        (LINES, "[Hint] Look.", "start"),
        (LINES, "- Your turn!", "start"),
        (LINES, "> 5 cards", "start"),
        (LINES, "Look: a five.", "colon"),
        (LINES, "Look: a five,\n    and a six.", "colon"),
        (LINES, "Look at this:", "colon"),
        (BRACES, "Look: a five", "colon"),
        (BRACES, "Yes, of course", "comma"),
        (BRACES, "Yes, rule: seven", "colon"),
        (BRACES, "Rule #7", "hash"),
        (BRACES, "A seven is {7} here", "sign"),
        (BRACES, "{7} here", "start"),
    ],
)
def test_the_cause_is_named_and_the_mend_gives_the_whole_sentence(layout, sentence, cause):
    text = draft(layout, sentence)
    assert causes(text) == [(7 if layout is LINES else 5, f"quotes-{cause}")]
    trial = try_out(mended(text))
    assert (trial.faults, trial.scenario.prompt.en) == ((), " ".join(sentence.split()))


@pytest.mark.parametrize(
    ("layout", "written", "cause", "meant"),
    [
        (BRACES, "“Yes, of course”", "curly", "Yes, of course"),
        (LINES, "“Look: a five”", "curly", "Look: a five"),
        (LINES, "“By rule #7”", "curly", "By rule #7"),
        (LINES, '"Shout "MAUMAU" now"', "inside", 'Shout "MAUMAU" now'),
        (LINES, "'Caio's turn'", "inside", "Caio's turn"),
    ],
)
def test_quotes_that_do_not_quote(layout, written, cause, meant):
    text = draft(layout, written)
    assert [found for _, found in causes(text)] == [f"quotes-{cause}"]
    assert try_out(mended(text)).scenario.prompt.en == meant


@pytest.mark.parametrize(
    "prompt",
    [
        "\n  pt: Olhe  # a note\n  en: Look\n    # another",
        '\n  pt: "Regra #7" # a note\n  en: In C# too',
        "\n  pt: >\n    Regra #7: olhe\n  en: |-  # a note\n    Rule #7",
        "\n  pt: &same Maumau\n  en: *same",
        "# a note\n  pt: “Olhe”\n  en: At 10:30, look",
        "{pt: Olhe, en: Look} # a note",
        "{pt: Olhe,\n  en: Look}",
        '{\n  pt: "Sim, en: {7}",\n  en: Look,\n  }',
    ],
)
def test_what_yaml_reads_as_it_was_meant_is_left_alone(prompt):
    assert causes(source(prompt=prompt)) == []


WORDS = ["Look", "rule", "#7", "5♥,", "so:", '"go"', "Ana's", "{7}", "&c", "!go", "*it*", "[a]"]


@settings(derandomize=True, max_examples=250, deadline=None)
@given(st.sampled_from([LINES, BRACES]), st.lists(st.sampled_from(WORDS), min_size=1, max_size=4))
def test_no_sentence_is_cut_in_silence(layout, words):
    sentence = " ".join([*words, "now"])
    text = draft(layout, sentence)
    assert try_out(mended(text)).scenario.prompt.en == sentence


def test_a_records_title_is_not_cut_in_silence(tmp_path):
    record = "title: Round #3\ndeal: {players: [A, B, C, D], opener: A}"
    (tmp_path / "a.yaml").write_text(record, "utf-8")
    [fault] = check([tmp_path]).errors
    assert fault.explain(EN).endswith('write title: "Round #3"')


MANY = """\
title: {pt: Olhe: aqui, en: Look: here}
teaches: [7, 99]
learner: Ana
table:
  hands:
    Ana: [5H, 2X]
    Bia: [2H, 3Z]
    Caio: [4C]
    Duda: [6S]
  top: 5S
  turn: Anna
promt:
  pt: "Maumau" é o grito.
  en: By rule #7.
goal: {discards: Zeca}
hints:
  - {pt: Um, en: One}
 - {pt: Dois, en: Two}
explanation: {pt: Sim, claro, en: Yes}
"""


def test_all_faults_come_at_once_in_check_and_in_the_workshop(tmp_path):
    (tmp_path / "a.yaml").write_text(MANY, "utf-8")
    expected = [
        *[(1, "quotes-colon"), (1, "quotes-colon"), (2, "not-known"), (6, "not-a-card")],
        *[(7, "not-a-card"), (11, "unknown-player"), (12, "unknown-key"), (13, "quotes-start")],
        *[(14, "quotes-hash"), (15, "unknown-player"), (18, "syntax"), (19, "quotes-comma")],
    ]
    assert causes(MANY) == expected
    assert [(fault.line, fault.cause) for fault in check([tmp_path]).errors] == expected


def test_a_flood_of_faults_is_cut_short():
    assert len(try_out(source(Ana="X " * 5000)).faults) == 50
