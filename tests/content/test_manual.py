import doctest
import re

from maumau.content import verify
from maumau.home import HOME
from tests.content.samples import record

MANUAL = HOME / "docs" / "records.md"


def test_the_records_of_the_manual_hold():
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert [verify(record(example)) for example in examples] == [[], []]


def test_the_python_of_the_manual_runs():
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 5)
