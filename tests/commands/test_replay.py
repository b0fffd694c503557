from pathlib import Path

from tests.content.samples import SAMPLE, edited


def test_the_state_as_json(maumau):
    Path("a.yaml").write_text(edited("  - Caio: denounce João\n", ""), "utf-16")
    ran = maumau("replay", "a.yaml", "--json")
    assert (ran.status, ran.err) == (0, "")
    assert ran.lines == [
        {
            "hands": {
                "João": ["9C"],
                "Bia Lúcia": ["2S", "3S", "8D", "3H"],
                "Caio": ["4C", "6C", "10D"],
                "Duda": ["KS", "QD", "2C"],
            },
            "top": "5H",
            "clockwise": True,
            "owed": 0,
            "suit": "hearts",
            "turn": "Bia Lúcia",
            "playable": ["3H"],
            "denounceable": "João",
            "penalties": [],
            "stock": 91,
            "pile": 1,
            "winner": None,
            "counts": None,
            "points": None,
        }
    ]


def test_later_documents_run_after_one_that_cannot_be_used(maumau):
    documents = [edited("9C]", "9C"), edited("play 5H", "play 2H"), SAMPLE]
    Path("a.yaml").write_text("---\n".join(documents), "utf-8")
    ran = maumau("replay", "a.yaml", "--json")
    broken, refused, good = ran.lines
    assert ran.status == 2
    assert list(broken) == ["error"]
    assert refused["move"] == 1
    assert refused["error"].startswith("a.yaml, line 27: move 1 (João: play 2H) is refused")
    assert good["turn"] == "Bia Lúcia"
    assert ran.err == f"maumau: {broken['error']}\nmaumau: {refused['error']}\n"


def test_a_file_that_cannot_be_opened(maumau):
    assert maumau("replay", "gone.yaml") == (2, "", "maumau: gone.yaml: no such file or folder\n")
    assert maumau("replay", ".", "--json").lines == [{"error": ".: this is a folder, not a file"}]


def test_for_people_in_either_language(maumau):
    Path("a.yaml").write_text(edited("Um silêncio", '"[red]\\e[2J"'), "utf-8")
    english, portuguese = maumau("replay", "a.yaml"), maumau("replay", "a.yaml", "--lang", "pt")
    assert english.out.startswith("[red]\\x1b[2J\n")
    assert "Bia Lúcia  2♠ 3♠ 8♦ 3♥" in english.out
    assert "hearts" in english.out
    assert "copas" in portuguese.out
