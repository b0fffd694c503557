from pathlib import Path

from tests.content.samples import CASES, SAMPLE


def test_sound_records_pass(maumau):
    ran = maumau("check", CASES, "--json")
    [report] = ran.lines
    assert (ran.status, report["errors"], report["records"]) == (0, [], 38)
    assert list(report["coverage"]) == [str(rule) for rule in range(1, 27)]
    assert maumau("check", CASES).out.endswith("Records: 38.\nNo faults.\n")


def test_a_fault_is_status_1(maumau):
    Path("a.yaml").write_text(f"{SAMPLE}expect: {{turn: Caio}}", "utf-8")
    ran = maumau("check", ".", "--json")
    fault = "a.yaml, line 15: 'turn' is expected to be Caio, but is Bia Lúcia"
    assert (ran.status, ran.lines[0]["errors"], ran.err) == (1, [fault], f"maumau: {fault}\n")


def test_nothing_to_check_is_status_2(maumau):
    assert maumau("check", "gone.yaml").status == 2
    assert maumau("check", ".").status == 2
