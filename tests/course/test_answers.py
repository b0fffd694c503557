from itertools import permutations

import pytest

from maumau.content.course import course
from maumau.content.tasks import Topic
from maumau.course.answers import ScenarioQuestion
from maumau.course.corrections import why_wrong
from tests.course.drafts import EN, PT, scenario

ENDED = {"Ana": "5H", "Bia": "AH 3S", "Caio": "4C", "Duda": "KS QD", "moves": "[Ana: play 5H]"}
SILENT = {"Ana": "5H 2S", "moves": "[Ana: play 5H, Bia: draw]"}
LATE = {"Ana": "5H 2S", "moves": "[Ana: play 5H, Bia: play 2H]", "script": "[Duda: denounce Ana]"}
SEVEN = {"Ana": "7S 2S 8C", "script": "[Ana: play 7S]"}
MATCH = "{scoring: points, target: 150, rounds: [{Ana: 9, Bia: 0, Caio: 3, Duda: 20}]}"
DRAWS = "[{Ana: AH, Bia: KS, Caio: AC, Duda: 2D}]"

# A scenario, the answer that the rules give, a wrong one, and part of the reason it gets.
QUESTIONS = {
    "playable": ({}, "5H 2S", "5H", "You left out 2♠, which has the suit of 5♠."),
    "turn": ({"Ana": "AS 2S 8C", "script": "[Ana: play AS]"}, "Caio", "Bia", "Bia lost a turn"),
    "denounceable": (SILENT, "Ana", "", "window to denounce has not shut"),
    "punished": (LATE, "Duda", "Ana", "time ran out when Bia discarded"),
    "draws": ({"Ana": "9S 2S 8C", "script": "[Ana: play 9S]"}, "Duda", "Bia", "Bia drew nothing"),
    "starter": ({"draws": DRAWS}, "Ana Caio", "Bia", "K♠ is lower than A♥"),
    "first-dealt": ({"table": "opener: Duda"}, "Ana", "Caio", "the opener's right"),
    "next-opener": ({"match": MATCH, **ENDED}, "Caio", "Ana", "You went out, but"),
    "match-winner": ({"match": MATCH, **ENDED}, "Bia", "Ana", "only 125, and the match is to 150"),
    "scores 50": (ENDED, "Bia Caio", "Bia", "Caio ended with 4, the lowest"),
    "ranking": (ENDED, "Bia Caio Duda", "Duda Bia Caio", "K♠ (10) + Q♦ (10) = 20"),
    "count Bia": (ENDED, "4", "14", "A♥ (1) + 3♠ (3)"),
    "points Duda": (ENDED, "25", "0", "second lowest"),
    "total Caio": ({"match": MATCH, **ENDED}, "100", "50", "had 50, and the round"),
    "owed": (SEVEN, "2", "7", "Bia owes 2 cards"),
    "penalty Duda": (LATE, "5", "1", "For that Duda drew 5 cards"),
    "cards Duda": (LATE, "8", "5", "5 is too low"),
    "stock": ({"script": "[Ana: draw]"}, "90", "91", "You drew 1 card"),
    "hand-size": ({"rules": "traditional"}, "5", "7", "7 is too high"),
    "deck": ({}, "104", "52", "52 is too low"),
    "copies": ({}, "2", "1", "1 is too low"),
    "fewest-players": ({}, "4", "2", "4 to 8"),
    "most-players": ({}, "8", "10", "4 to 8"),
    "target": ({"match": "{scoring: wins}"}, "3", "5", "5 is too high"),
    "suit": (
        {"Ana": "JD 2S 8C", "script": "[Ana: play JD, Ana: call clubs]"},
        "clubs",
        "diamonds",
        "You called clubs",
    ),
    "denunciation Bia": ({}, "wrong-denunciation", "missed-shout", "Bia held 3 cards"),
}


def question(ask, **keys):
    task = scenario(ask=ask, **keys)
    return ScenarioQuestion(task, task.ask)


def test_every_topic_is_tried_here():
    assert [ask.split()[0] for ask in QUESTIONS] == list(Topic)


@pytest.mark.parametrize("ask", QUESTIONS)
def test_the_engine_answers_and_says_why_another_answer_is_wrong(ask):
    keys, right, wrong, reason = QUESTIONS[ask]
    asked, wrong = question(ask, **keys), tuple(wrong.split())
    assert asked.truth == tuple(right.split())
    assert [asked.offers(asked.truth), asked.accepts(asked.truth)] == [True, True]
    assert [asked.offers(wrong), asked.accepts(wrong)] == [True, False]
    assert reason in why_wrong(EN, asked, wrong).text


def test_equal_hands_may_be_ranked_either_way():
    asked = question("ranking", **ENDED)
    accepted = [order for order in permutations(asked.choices) if asked.accepts(order)]
    assert accepted == [("Bia", "Caio", "Duda"), ("Caio", "Bia", "Duda")]


@pytest.mark.parametrize("answer", [(), ("-1",), ("²",), ("1", "2"), ("9" * 5000,), ("Ana",)])
def test_only_a_number_answers_a_number(answer):
    assert not question("deck").offers(answer)


def test_the_reason_for_a_wrong_hand_size_agrees_with_the_rules_in_force():
    asked = question("hand-size", rules="traditional")
    assert "7 cards" not in why_wrong(EN, asked, ("9",)).text


def test_every_wrong_answer_in_the_course_has_a_reason_in_both_languages():
    tried = 0
    for task in course().scenarios.values():
        if task.ask is None:
            continue
        asked = ScenarioQuestion(task, task.ask)
        picks = [(each,) for each in (*asked.choices, "0", "999")]
        for answer in (*picks, (), asked.choices, asked.truth[::-1], asked.truth[1:]):
            if asked.offers(answer) and not asked.accepts(answer):
                english, portuguese = (why_wrong(words, asked, answer) for words in (EN, PT))
                assert english.text != portuguese.text
                assert english.rule is not None
                tried += 1
    assert tried > 200
