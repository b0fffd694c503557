import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from maumau.engine import CEARENSE, Luck, RefusedError, Rule, Source
from maumau.exam.paper import LENGTH, Item, code_of, paper_for
from maumau.exam.syllabus import SLOTS, questions_for
from maumau.questions.printing import as_text
from maumau.text import Language, Words, rulebook
from tests.exam.other_rulings import RULINGS
from tests.questions.samples import of_each_trap

EN = Words(Language.EN)


@cache
def of_each_script():
    found = (trap.set(Luck(n), CEARENSE) for slot in SLOTS for trap in slot for n in range(5))
    return [question for question in found if question]


def changes(question, solution):
    """Whether the question has another answer, or none, once it is played again."""
    try:
        again = replace(question, round=question.round.rewound(len(question.round.moves)))
        return again.solution != solution
    except (RefusedError, AssertionError):
        return True


@pytest.mark.parametrize("ruling", RULINGS)
def test_no_answer_rests_on_a_house_ruling(ruling, monkeypatch):
    exam = [(question, question.solution) for question in of_each_script()]
    quiz = [(question, question.solution) for question in of_each_trap()]
    RULINGS[ruling](monkeypatch)
    assert any(changes(*each) for each in quiz), "this ruling changes nothing, so proves nothing"
    assert [each[0].kind for each in exam if changes(*each)] == []


def test_the_direction_of_a_new_round_is_stated_since_it_is_a_house_ruling():
    [opening] = (question for question in questions_for(0) if question.rule is Rule.OPENING_CARD)
    assert "clockwise" in opening.premise(EN)[0]


def test_a_paper_covers_exactly_the_rules_that_the_authors_state():
    def is_theirs(rule):
        return any(c.source is Source.CEARENSE for c in rulebook.entry(EN, rule).clauses)

    assert len(paper_for(1)) == LENGTH == 20
    assert {item.rule for item in paper_for(1)} == set(filter(is_theirs, Rule))


def test_a_question_written_into_a_paper_reads_back_the_same():
    for question in of_each_script():
        written = Item.of(question).question
        assert (written.parts, as_text(EN, written)) == (question.parts, as_text(EN, question))


RELEASED = json.loads(Path(__file__).with_name("released_papers.json").read_text("utf-8"))


@pytest.mark.parametrize("seed", RELEASED)
def test_a_link_that_was_handed_out_keeps_its_paper_its_options_and_its_key(seed):
    def spelled(question):
        parts = (f"{' '.join(part.key)} of {' '.join(part.offered)}" for part in question.parts)
        return f"{question.kind}: {' | '.join(parts)}"

    paper = paper_for(int(seed))
    assert code_of(paper) == RELEASED[seed]["code"]
    assert [spelled(item.question) for item in paper] == RELEASED[seed]["keys"]
