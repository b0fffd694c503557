from pathlib import Path

import pytest

BOTS = "random,Beginner, regular,expert,random"


def test_the_records_replay_to_the_wins_that_were_counted(maumau):
    options = ["--bots", BOTS, "--rounds", 12, "--seed", 3, "--rules", "{effects: {8: wild}}"]
    [summary] = maumau("simulate", *options, "--records", "a.yaml", "--json").lines
    ends = maumau("replay", "a.yaml", "--json").lines
    seats = [list(end["hands"]).index(end["winner"]) for end in ends]
    written = Path("a.yaml").read_text("utf-8")
    assert list(summary) == ["rounds", "wins", "moves", "seconds"]
    assert summary["rounds"] == len(ends) == written.count("8: wild") == 12
    assert summary["wins"] == [seats.count(seat) for seat in range(5)]
    assert summary["moves"] == written.count("\n  - ")
    assert maumau("simulate", *options, "--json").lines[0]["moves"] == summary["moves"]


def test_for_people_a_share_has_its_interval(maumau):
    out = maumau("simulate", "--rounds", 1).out
    assert out.count("100.0% (20.7% - 100.0%)") == 1
    assert out.count(" 0.0% (0.0% - 79.3%)") == 3


@pytest.mark.parametrize(
    ("option", "value", "said"),
    [
        ("--bots", "random,random", "4 to 8 players, not 2"),
        ("--bots", "random,random,random,exprt", "Did you mean 'expert'?"),
        ("--rounds", "0", "the least is 1"),
        ("--seed", "x", "not a whole number"),
        ("--rules", "uno", "not one of: cearense"),
        ("--records", "gone/a.yaml", "a.yaml: no such file or folder"),
        ("--records", ".", "this is a folder"),
    ],
)
def test_a_bad_option_is_named_and_spoils_no_file(maumau, option, value, said):
    Path("kept.yaml").write_text("kept")
    ran = maumau("simulate", "--records", "kept.yaml", option, value)
    assert (ran.status, ran.out, Path("kept.yaml").read_text()) == (2, "", "kept")
    assert said in ran.err
