from pathlib import Path

import pytest

from maumau.content.course import CONTENT_VARIABLE, course
from maumau.course import solver
from maumau.course.check import check
from maumau.engine import Rule
from tests.course.drafts import EN, EXAMPLES, LESSON, TEXT, folder, source

OTHER = source(goal="{passes: Ana}", teaches="[8, 7]")


def causes(*paths):
    return [error.cause.removeprefix("scenario.") for error in check(paths).errors]


def written(tmp_path, text):
    (path := tmp_path / "one.yaml").write_text(text, encoding="utf-8")
    return path


def test_a_sound_folder_is_counted(tmp_path):
    report = check([folder(tmp_path, {"one": source(), "two": OTHER})]).as_json(EN)
    assert (report["lessons"], report["scenarios"], report["errors"]) == (1, 2, [])
    assert report["coverage"] == {str(n): 0 for n in range(1, 27)} | {"7": 2, "8": 1}


def test_the_manuals_examples_are_sound(tmp_path):
    [lesson] = [example for example in EXAMPLES if "scenarios:" in example]
    names = {"Suit or rank": "suit-or-rank", "Too late": "too-late"}
    scenarios = [example for example in EXAMPLES if example is not lesson]
    listed = {n: next(text for text in scenarios if title in text) for title, n in names.items()}
    root = folder(tmp_path / "my-course", listed, "01-first-steps")
    (root / "lessons" / "01-first-steps.yaml").write_text(lesson, encoding="utf-8")
    assert (check([root]).scenarios, causes(root)) == (2, [])
    report = check([written(tmp_path, "---\n".join(scenarios))])
    assert (report.scenarios, report.errors) == (9, [])


@pytest.mark.parametrize(
    ("cause", "keys"),
    [
        ("starts-solved", {"goal": "{turn: Ana}"}),
        ("starts-failed", {"avoid": "{can-play: Ana}"}),
        ("unsolvable", {"goal": "{wins: Ana}"}),
        (
            "unfailable",
            {"goal": "{turn: Bia}", "Ana": "5H 2S 3S", "table": "top: 5S, turn: Ana, stock: [4S]"},
        ),
        ("script-card", {"script": "[Bia: play KH]", "table": "top: 5S, turn: Ana, rest: pile"}),
        ("unexpected", {"expect": "{turn: Bia}"}),
        ("no-text", {"prompt": None}),
        ("no-text", {"explanation": ""}),
        ("no-translation", {"title": "{pt: Só}"}),
        ("no-translation", {"hints": f'[{TEXT}, {{pt: " ", en: Yes}}]'}),
        ("no-languages", {"prompt": "Discard."}),
        ("too-long", {"prompt": f"{{pt: {'a' * 221}, en: b}}"}),
        ("few-hints", {"hints": f"[{TEXT}]"}),
        ("teaches-nothing", {"teaches": None}),
        (
            "every-order",
            {"ask": "ranking", "moves": "[Ana: play 5H]", "Ana": "5H"}
            | {"Bia": "KH", "Caio": "QH", "Duda": "10H"},
        ),
    ],
)
def test_each_fault_is_found(tmp_path, cause, keys):
    assert causes(written(tmp_path, source(**keys))) == [cause]


def test_the_search_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(solver, "LIMIT", 30)
    assert causes(written(tmp_path, source(goal="{cancels: Ana}", turns=6))) == ["too-deep"]


def test_a_copy_with_other_suits_names_and_order_is_padding(tmp_path):
    swapped = source(
        "top: 5D, turn: Ana", Ana="8H 2D 5C", Bia="2C 3D 8S", Caio="4H 6C 10S", Duda="6D 3S 2H"
    ).replace("Ana", "Zeca")
    assert causes(folder(tmp_path, {"one": source(), "two": swapped})) == ["same-as"]


@pytest.mark.parametrize("hand", ["5H 2S 8H", "5H 2S 4C"])
def test_another_pattern_of_suits_or_ranks_is_another_scenario(tmp_path, hand):
    assert causes(folder(tmp_path, {"one": source(), "two": source(Ana=hand)})) == []


def test_a_folder_is_whole(tmp_path):
    folder(tmp_path, {"one": source(), "two": OTHER})
    inside = tmp_path / "scenarios" / "mine"
    (inside / "two.yaml").rename(inside / "twoo.yaml")
    missing, unlisted = check([tmp_path]).errors
    assert (missing.cause, missing.line, missing.near) == ("scenario.no-file", 5, "twoo")
    assert (unlisted.cause, unlisted.file) == ("scenario.in-no-lesson", str(inside / "twoo.yaml"))


def test_a_lesson_file_brings_its_scenarios_once(tmp_path, monkeypatch):
    folder(tmp_path, {"one": source()})
    monkeypatch.chdir(tmp_path / "lessons")
    report = check([Path("01-mine.yaml"), tmp_path / "scenarios", tmp_path / "lessons"])
    assert (report.lessons, report.scenarios, report.errors) == (1, 1, [])


@pytest.mark.parametrize(
    ("cause", "listing"),
    [
        ("empty-lesson", "scenarios: []"),
        ("listed-twice", "scenarios: [one, One]"),
        ("bad-name", "scenarios: [../../one]"),
        ("not-listed", "scenarios: [one]\nquick: [two]"),
    ],
)
def test_a_lessons_own_faults(tmp_path, cause, listing):
    assert causes(written(tmp_path, LESSON + listing)) == [cause]


def test_records_are_verified_and_a_bad_document_spoils_only_itself(tmp_path):
    record = source(
        **dict.fromkeys(["teaches", "learner", "prompt", "hints", "explanation", "goal"])
    )
    text = f"{record}expect: {{turn: Bia}}\n---\ntable: [a\n---\n{record}expect: {{turn: Ana}}\n"
    report = check([written(tmp_path, text)])
    assert (report.records, [error.line for error in report.errors]) == (2, [3, 5])


def test_a_teachers_lessons_come_after_ours_and_a_bad_file_spoils_only_itself(
    tmp_path, monkeypatch
):
    ours = [lesson.id for lesson in course().lessons]
    folder(tmp_path, {"one": source(), "bad": "table: ["}, "10-later")
    folder(tmp_path, {"one": source()}, "2-sooner")
    folder(tmp_path, {"one": source()}, f"3-{ours[0]}")
    monkeypatch.setenv(CONTENT_VARIABLE, str(tmp_path))
    assert [lesson.id for lesson in course().lessons] == [*ours, "sooner", "later"]
    assert [error.cause for error in course().errors] == [
        "scenario.built-in",
        "syntax-unfinished",
    ]


def test_every_rule_has_a_lesson():
    assert all(course().lesson_for(rule) for rule in Rule)
    assert course().lesson_for(Rule.DEADLINE).id == "deadline"
