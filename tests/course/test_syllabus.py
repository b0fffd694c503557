from datetime import UTC, datetime

import pytest

from maumau.content.course import Course, course
from maumau.course.progress import Progress
from maumau.course.syllabus import syllabus
from maumau.engine import CEARENSE, RULE_SETS
from maumau.house.rules import House
from maumau.questions.written import question_of
from tests.course.drafts import EN, folder, source

KINGS = "[red K, black K]"


@pytest.fixture
def kings(tmp_path):
    asking = {"Ana": "KS 2S 8C", "ask": "owed", "script": "[Ana: play KS]"}
    scenarios = {
        "any": source(follows=KINGS, prompt='{pt: "{black K}", en: "It: {black K}"}', **asking),
        "debt": source("top: KS, turn: Ana, owed: 5", follows=KINGS, ask="playable"),
        "house": source(**asking),
        "makao": source(rules="cearense-makao-kings", **asking),
    }
    found = Course()
    more = f"follows: {KINGS}\nquick: {{makao: 1, house: 1, any: 2}}"
    found.add_folder(folder(tmp_path, scenarios, more=more))
    assert found.errors == []
    return found


@pytest.mark.parametrize(
    ("table", "shown", "owed", "effect"),
    [
        ("cearense", "any debt house", "5", "the next player draws 5 cards"),
        ("cearense-makao-kings", "any makao", "0", "the previous player draws 5 cards"),
        ("traditional", "any", "0", "no effect"),
    ],
)
def test_a_lesson_follows_the_tables_effects(kings, table, shown, owed, effect):
    taught = syllabus(kings, RULE_SETS[table])
    assert list(taught.scenarios) == [taught.find(f"mine/{name}") for name in shown.split()]
    followed = taught.scenarios[taught.find("mine/any")]
    assert ("mine/any" in taught.scenarios) == (table == "cearense"), "stars are kept by Kings"
    assert question_of(followed).solution[0] == (owed,)
    assert followed.prompt.read(EN, followed.rules) == f"It: {effect}"


@pytest.mark.parametrize("cards", [2, 5])
def test_kings_that_share_an_effect_answer_each_other_in_the_lesson_as_at_the_table(cards):
    table = House(effects=(("K", f"next draws {cards}"),)).rules
    taught = syllabus(course(), table)
    round_ = taught.scenarios[taught.find("kings/against-black-king")].round()
    assert sorted(card.suit.colour for card in round_.playable) == ["black", "red"]


@pytest.mark.parametrize("name", ["your-black-king", "answer-a-king"])
@pytest.mark.parametrize("table", RULE_SETS)
def test_links_that_opened_at_any_table_still_do(table, name):
    taught = syllabus(course(), RULE_SETS[table])
    assert taught.find(f"kings/{name}") in taught.lessons["kings"].scenarios


def test_the_quick_path_has_its_own_order(kings):
    assert [*syllabus(kings, CEARENSE).marked.items()] == [("mine/house", 1), ("mine/any", 2)]


def test_going_on_passes_over_what_was_skipped_and_comes_back_to_it():
    path, now = ["a/1", "a/2", "a/3"], datetime.now(UTC)
    progress, found = Progress().solved("a/2", 1, now), []
    while upcoming := progress.next_unsolved(path):
        found.append(upcoming)
        progress = progress.solved(upcoming, 1, now)
    assert found == ["a/3", "a/1"]
