"""A class's results as CSV."""

import csv
import io
import re
from datetime import UTC, datetime

from maumau.exam.classroom import Classroom
from maumau.exam.sitting import by_rule
from maumau.text import Words, rulebook
from maumau.text.words import fold

_MONTH = "jan|fe[bv]|mar|a[bp]r|ma[iy]|jun|jul|a[ug][go]|se[pt]|o[cu]t|nov|de[cz]"
_READ_AS_A_VALUE = re.compile(rf"(?:true|false|verdadeiro|falso)$|(?:{_MONTH})[a-z]*\W*\d")
# A spreadsheet that expects the other separator would start a cell here.
_FORMULA_INSIDE = re.compile(r'([,;][\s"]*)(?=[=+\-@])')


def as_csv(words: Words, classroom: Classroom, separator: str) -> str:
    """One row a learner. Excel needs the byte-order mark for accents, and `;` in Brazil."""
    rules = by_rule(mark for result in classroom.results for mark in result.marks)
    heads = ("name", "class", "exam", "started", "score", "out-of", "passed")
    out = io.StringIO()
    sheet = csv.writer(out, delimiter=separator)
    titles = [rulebook.entry(words, rule).title for rule in rules]
    sheet.writerow([*(words(f"exam.column.{head}") for head in heads), *map(as_text, titles)])
    for results in classroom.by_paper().values():
        for result in results:
            own = by_rule(result.marks)
            sheet.writerow(
                [
                    *map(as_text, (result.learner, result.group, result.code)),
                    f"{datetime.fromtimestamp(result.started, UTC):%Y-%m-%d %H:%M}",
                    result.score,
                    len(result.marks),
                    words("exam.yes" if result.passed else "exam.no"),
                    *(own[rule][0] if rule in own else "" for rule in rules),
                ]
            )
    return "\ufeff" + out.getvalue()


def as_text(cell: str) -> str:
    """With an apostrophe wherever a spreadsheet would see a formula, a number or a date."""
    cell = _FORMULA_INSIDE.sub(r"\1'", cell)
    is_plain = not cell or (cell[0].isalpha() and not _READ_AS_A_VALUE.match(fold(cell)))
    return cell if is_plain else f"'{cell}"
