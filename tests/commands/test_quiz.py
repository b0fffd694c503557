import json
from pathlib import Path

KINDS = {"playable", "turn", "owed", "denounceable", "penalties", "counts", "points"}


def test_an_answer_is_what_replay_gives_for_its_record(maumau):
    ran = maumau("quiz", "--seed", 5, "--count", 60, "--json", "--rules", "traditional")
    questions = [each for each in ran.lines if each["kind"] in KINDS]
    assert (ran.status, len(ran.lines)) == (0, 60)
    assert {each["kind"] for each in questions} == KINDS
    records = [each["record"] for each in questions]
    texts = [each if isinstance(each, str) else json.dumps(each) for each in records]
    assert all("traditional" in text for text in texts)
    Path("a.yaml").write_text("\n---\n".join(texts), "utf-8")
    for asked, found in zip(questions, maumau("replay", "a.yaml", "--json").lines, strict=True):
        assert asked["answer"] == found[asked["kind"]]


def test_the_seed_decides_the_questions(maumau):
    first, again, other = (maumau("quiz", "--seed", n, "--count", 3).out for n in (1, 1, 2))
    assert first == again != other


def test_for_people_the_answers_come_last(maumau):
    asked, answers = maumau("quiz", "--count", 2, "--lang", "pt").out.split("\nRespostas\n")
    assert "\n2. " in asked
    assert "\n2. " in answers
