"""Each mistake is told its own reason, on positions drawn here."""

import pytest

from maumau.content.records import read_records
from maumau.engine import Card, Match, Result, Rule, Scoring
from maumau.questions import KINDS
from maumau.text import Language, Words

EN = Words(Language.EN)
HANDS = "Ana: [5H, 9C], Bia: [7H, AH, QH, 2H], Caio: [JS, 7S, 3H], Duda: [KS, QD, 2C]"
SILENT = ["Ana: play 5H"]
ENDED = "Ana: [5H], Bia: [AH, 3C], Caio: [4S], Duda: [KS, QD]"


def asked(kind, moves, hands=HANDS, turn="Ana", you="Duda", **more):
    text = f"table: {{hands: {{{hands}}}, top: 6H, turn: {turn}}}\nmoves: {moves}"
    [record] = read_records(text)
    return KINDS[kind](Rule.MATCHING, record.play(), you, 0, **more)


def bia(kind, *moves, **more):
    return asked(kind, list(moves), turn="Bia", **more)


def match(**totals):
    """A match to 200 in which each of those named has won a round by that many."""
    players = ("Ana", "Bia", "Caio", "Duda")
    results = [
        Result(winner, dict(zip(players, counts, strict=True))) for winner, counts in totals.items()
    ]
    return Match(players, "Ana", Scoring.POINTS, 200, tuple(results))


LEVEL = match(Ana=(0, 1, 2, 3), Bia=(9, 0, 1, 2))
DRAW = ({"Ana": Card.of("AC"), "Bia": Card.of("KH"), "Caio": Card.of("2C"), "Duda": Card.of("3C")},)

CASES = [
    (bia("playable", "Bia: play 7H", you="Caio"), [["7S"]], [["7S", "JS"]], "no way out of a debt"),
    (bia("playable", "Bia: play 7H", you="Caio"), [["7S"]], [["3H"]], "sharing the suit"),
    (bia("playable", "Bia: play 7H", you="Caio"), [["7S"]], [[]], "left out 7♠, which adds"),
    (bia("turn", "Bia: play AH"), [["Duda"]], [["Caio"]], "Caio lost a turn to A♥"),
    (bia("turn", "Bia: play QH"), [["Ana"]], [["Caio"]], "Q♥ reversed the play"),
    (bia("turn", "Bia: play 7H", "Caio: draw"), [["Duda"]], [["Caio"]], "paying ends the turn"),
    (bia("turn", "Bia: draw"), [["Bia"]], [["Caio"]], "A draw does not end the turn"),
    (bia("owed", "Bia: play 7H", "Caio: play 7S"), [["4"]], [["2"]], "Debts add up: 2 + 2"),
    (bia("owed", "Bia: play 7H", "Caio: play JS"), [["2"]], [["0"]], "no way out of a debt"),
    (bia("options", "Bia: draw", you="Bia"), [["discard-or-pass"]], [["draw"]], "only one draw"),
    (asked("denounceable", [*SILENT, "Bia: draw"]), [["Ana"]], [[]], "Bia’s draw does not end"),
    (asked("denounceable", [*SILENT, "Bia: play 2H"]), [[]], [["Ana"]], "when Bia discarded"),
    (asked("denounceable", [*SILENT, "Ana: shout"]), [[]], [["Ana"]], "had shouted MAUMAU"),
    (asked("shout", ["Ana: shout", *SILENT], you="Ana"), [["now"]], [["done"]], "before the disc"),
    (asked("shout", [*SILENT, "Bia: draw"], you="Ana"), [["too-late"]], [["now"]], "has drawn"),
    (
        asked("verdict", [*SILENT, "Bia: draw", "Bia: pass", "Caio: denounce Ana"]),
        [["late"]],
        [["good"]],
        "when Bia passed",
    ),
    (
        asked("penalties", [*SILENT, "Ana: shout", "Caio: denounce Ana"]),
        [["Caio"], ["5"]],
        [["Ana"], ["5"]],
        "the denouncer pays",
    ),
    (
        asked("penalties", ["Ana: play 9C"]),
        [["Ana"], ["1"]],
        [["Ana"], ["5"]],
        "Wrong card: 1 card",
    ),
    (asked("counts", SILENT, ENDED), [["4"], ["4"], ["20"]], [["14"]], "high only in the starter"),
    (asked("counts", SILENT, ENDED), [["4"], ["4"], ["20"]], [["4"], ["4"], ["25"]], "10 each"),
    (asked("points", SILENT, ENDED), [["Bia", "Caio"], ["Duda"]], [["Bia"]], "the full prize"),
    (asked("match", SILENT, ENDED, match=LEVEL), [[]], [["Ana"]], "the leaders are level"),
    (asked("next-opener", SILENT, ENDED, match=LEVEL), [["Duda"]], [["Ana"]], "winning does not"),
    (asked("starter", [], draws=DRAW), [["Ana"]], [["Bia"]], "the Ace is high"),
    (asked("drill", [*SILENT, "Bia: play 2H"]), [["Ana", "1"]], [["Ana", "2"]], "time ran out"),
    (asked("drill", [*SILENT, "Bia: play 2H"]), [["Ana", "1"]], [[]], "the deadline passed"),
]


@pytest.mark.parametrize(("question", "right", "wrong", "reason"), CASES)
def test_the_key_and_the_reason(question, right, wrong, reason):
    assert [list(reply) for reply in question.solution] == right
    assert not question.is_right(wrong)
    assert reason in question.mistake(EN, [tuple(reply) for reply in wrong]).text


def test_a_drill_never_rests_between_a_discard_and_its_shout():
    drill = asked("drill", [*SILENT, "Ana: shout", "Bia: draw", "Bia: pass"])
    assert (drill.stops, drill.stop_from(1), drill.window) == ((0, 2, 3, 4), 2, {})


def test_the_number_of_cards_is_asked_whoever_is_picked_so_that_it_tells_nothing():
    innocent, guilty = asked("penalties", ["Ana: draw"]), asked("penalties", ["Bia: draw"])
    assert innocent.pending([("Bia",)]).offered == guilty.pending([("Bia",)]).offered
    assert innocent.pending([()]) is guilty.pending([()]) is None
