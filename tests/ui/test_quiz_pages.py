"""The quiz and the exam against stray taps and bad links, with no browser."""

from dataclasses import replace

import pytest

from maumau.exam.sitting import SITTINGS
from maumau.quiz.run import RUN
from maumau.quiz.schedule import SCHEDULE
from tests.exam.sittings import file_of, sat
from tests.ui.wire import Wire, upload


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


def sittings(wire):
    return [(each.learner, each.done) for each in SITTINGS.load(wire.stored["local/exams"]).kept]


def test_two_people_share_a_phone_and_neither_lands_in_the_others_exam():
    wire = Wire("exam?paper=1")
    wire.act("exam.begin", name="  Marsia\t")
    [sitting] = SITTINGS.load(wire.stored["local/exams"]).kept
    for part in sitting.question.parts:
        wire.act("exam.answer", picked=part.key)
    wire.act("exam.begin", name="Marsia")
    wire.act("exam.rename", name="Márcia")
    wire.connect(fresh=True)
    assert "Question 2 of 20Márcia" in wire.text

    wire = Wire("exam?paper=1&again=1&question=3", stored=wire.stored)
    assert "Go on as Márcia (2 of 20)" in wire.text
    assert "I am somebody else" in wire.text
    wire.act("exam.begin", name="marcia")
    assert "has already begun" in wire.text
    wire.act("exam.begin", name="Pedro")
    assert sittings(wire) == [("Márcia", 1), ("Pedro", 0)]
    wire.go("exam")
    assert "Go on as Pedro (1 of 20)Go on as Márcia (2 of 20)" in wire.text


def test_a_teachers_links_are_kept():
    wire = Wire("exam")
    wire.act("exam.make-link", group="9º ano B")
    made = wire.url
    wire.go("exam")
    assert [a["href"] for _, a, _ in wire.elements if "share=" in a.get("href", "")] == [
        made.rpartition("/")[2]
    ]


def test_an_emptied_list_comes_back_after_a_second_tap_and_a_corrected_name_replaces_its_row():
    wire = Wire("results")
    files = [upload("a.json", file_of(replace(sat(), learner=name))) for name in ("Anna", "Ana")]
    wire.act("results.drop", files=files)
    wire.act("results.clear")
    wire.act("results.clear")
    wire.undo()
    assert "1 of 1 passed" in wire.text
    assert "Anna" not in wire.text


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
