"""The quiz and the exam against stray taps and bad links, with no browser."""

import pytest

from maumau.exam.sitting import SITTINGS
from maumau.quiz.run import RUN
from maumau.quiz.schedule import SCHEDULE
from tests.ui.wire import Wire


def test_an_answer_sent_twice_counts_once_and_does_not_answer_the_next_question():
    wire = Wire("quiz?seed=1&topic=verdict")
    [seen] = (attrs["submit"]["values"] for tag, attrs, _ in wire.elements if tag == "form")
    for _ in range(2):
        wire.act("quiz.answer", picked=["late"], **seen)
    for _ in range(2):
        wire.act("quiz.onward")
    wire.act("quiz.answer", picked=["late"], **seen)
    run = RUN.load(wire.stored["session/quiz"])
    assert (run.number, run.answered, run.replies) == (1, 1, ())
    assert sum(map(len, SCHEDULE.load(wire.stored["local/schedule"]).recalls.values())) == 1


def test_an_exam_under_way_is_not_restarted_by_a_link_a_second_start_or_a_new_server():
    wire = Wire("exam?paper=1")
    wire.act("exam.begin", name="  Ana\tMaria ")
    [sitting] = SITTINGS.load(wire.stored["local/exams"]).kept
    for part in sitting.question.parts:
        wire.act("exam.answer", picked=part.key)
    wire.act("exam.begin", name="Bia")
    again = Wire("exam?paper=1&again=1&question=3", stored=wire.stored)
    assert "Question 2 of 20" in again.text
    assert [each.learner for each in SITTINGS.load(again.stored["local/exams"]).kept] == [
        "Ana Maria"
    ]


def test_an_exam_needs_a_name_and_an_answer():
    wire = Wire("exam?paper=1")
    wire.act("exam.begin", name=" \u200b")
    assert "Write your name" in wire.text
    wire.act("exam.begin", name="Ana")
    wire.act("exam.answer", picked=["Nobody here"])
    assert "Pick an answer first" in wire.text
    assert "Question 1 of 20" in wire.text


@pytest.mark.parametrize("value", ["abc", "-1", "1e9", "²", "9" * 5000], ids=range(5))
def test_a_bad_link_says_so(value):
    assert "number in this link is wrong" in Wire(f"exam?paper={value}").text
    for parameter in ("seed", "topic"):
        assert "that part was ignored" in Wire(f"quiz?{parameter}={value}").text
