import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.content import ContentError
from maumau.engine import Scoring
from maumau.saving.stored import UnreadableError
from maumau.score.counting import read_hand
from maumau.score.sheet import SHEET, Sheet
from maumau.text import Language, Words
from tests.stored_samples import sample_of

NAMES = ["Ana", "Bia", "Caio", "Duda"]
SAMPLE = sample_of(SHEET)


def scored(sheet, winner, *hands):
    sheet = sheet.won_by(winner)
    for hand in hands:
        sheet = sheet.holding(read_hand(hand)).onward()
    return sheet if hands else sheet.onward()


def test_a_round_is_scored_once_every_hand_is_in():
    sheet = scored(Sheet.begin(NAMES, Scoring.POINTS), "Bia", "A K 7", "4")
    assert (sheet.rounds, sheet.counting, sheet.up_next) == ((), "Duda", None)
    sheet = sheet.holding(read_hand("2 2")).onward()
    assert sheet.standings() == [(1, "Bia", 100), (2, "Caio", 50), (2, "Duda", 50), (4, "Ana", 25)]
    assert (sheet.match.opener, sheet.counting) == ("Bia", None)


def test_a_hand_cannot_be_left_empty():
    with pytest.raises(ContentError, match="no hand is entered for Ana"):
        scored(Sheet.begin(NAMES, Scoring.POINTS), "Bia", "0")


def test_a_match_for_wins_needs_no_hands_and_ends_at_its_target():
    sheet = scored(scored(Sheet.begin(NAMES, Scoring.WINS, "2"), "Caio"), "Caio")
    assert sheet.match.winner == "Caio"
    with pytest.raises(ContentError, match="already over"):
        scored(sheet, "Ana")
    assert (sheet.undone().match.winner, sheet.undone().draft.winner) == (None, None)


def test_undo_brings_the_hands_back_to_be_corrected():
    sheet = scored(Sheet.begin(NAMES, Scoring.POINTS), "Bia", "30", "4", "9").undone()
    assert (sheet.rounds, sheet.counting, sheet.hand.count) == ((), "Ana", 30)
    totals = sheet.holding(read_hand("3")).onward().match.totals
    assert totals == {"Ana": 50, "Bia": 100, "Caio": 25, "Duda": 0}


def test_changing_the_winner_keeps_the_other_hands():
    sheet = scored(Sheet.begin(NAMES, Scoring.POINTS), "Bia", "30", "4", "9").undone()
    assert scored(sheet, "Caio", "5").match.totals == {"Ana": 0, "Bia": 50, "Caio": 100, "Duda": 25}


def test_blank_fields_and_stray_spaces_are_dropped():
    sheet = Sheet.begin(["", " Ana  Lu ", "Bia", " ", "Caio", "007"], Scoring.WINS, " ")
    assert (sheet.players, sheet.target) == (("Ana Lu", "Bia", "Caio", "007"), 3)


@pytest.mark.parametrize(
    ("names", "target", "cause"),
    [
        (NAMES[:3], "", "4 to 8 names, and this one has 3"),
        ([], "", "has 0"),
        ([*NAMES, "ÁNA"], "", "two players are called “ÁNA”"),
        ([*NAMES, "x" * 25], "", "1 to 24 characters"),
        *((NAMES, bad, "whole number") for bad in ("0", "-3", "2.5", "três", "9" * 5000)),
    ],
)
def test_a_sheet_that_cannot_start_says_why(names, target, cause):
    with pytest.raises(ContentError) as raised:
        Sheet.begin(names, Scoring.POINTS, target)
    assert cause in raised.value.reason(Words(Language.EN))


def test_format_1_still_opens():
    sheet = SHEET.load(SAMPLE)
    assert sheet.match.totals == {"Ana": 100, "Bia": 25, "João": 50, "Duda": 0}
    assert (sheet.match.opener, sheet.counting, sheet.draft.count("Ana")) == ("João", "Bia", 3)
    assert SHEET.load(SHEET.dump(sheet)) == sheet


def spots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from spots(value[key])


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.data(), st.sampled_from([None, [], {}, "", "Ana", "Zé", "wins", "K", 0, -1, 10**30]))
def test_a_tampered_file_is_refused_or_scores(data, value):
    document = json.loads(SAMPLE)
    places = list(spots(document))
    parent, key = places[data.draw(st.integers(0, len(places) - 1))]
    parent[key] = value
    try:
        sheet = SHEET.load(json.dumps(document))
    except UnreadableError:
        return
    assert len(sheet.standings()) == len(sheet.players)
