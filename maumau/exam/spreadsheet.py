"""A class's results as CSV."""

import csv
import io
import re
from datetime import UTC, datetime

from maumau.exam.gradebook import Gradebook
from maumau.exam.sitting import by_rule
from maumau.text import Words, rulebook
from maumau.text.words import fold

_MONTH = "jan|fe[bv]|mar|a[bp]r|ma[iy]|jun|jul|a[ug][go]|se[pt]|o[cu]t|nov|de[cz]"
# The letters that a number, a sum of money, a date or a time can hold.
_PART_OF_A_VALUE = re.compile(
    rf"(?:{_MONTH})[a-z]*|\bde\b|[et](?=[-+\d])|(?<=\d) [ap]\b|[ap]m\b|r\$"
)
_TRUTHS = ("true", "false", "verdadeiro", "falso")
# A spreadsheet that expects the other separator would start a cell here.
_FORMULA_INSIDE = re.compile(r'([,;][\s"]*)(?=[=+\-@])')


def as_csv(words: Words, gradebook: Gradebook, separator: str) -> str:
    """One row a learner. Excel needs the byte-order mark for accents, and `;` in Brazil."""
    rules = by_rule(mark for result in gradebook.results for mark in result.marks)
    heads = ("name", "class", "exam", "started", "score", "out-of", "passed")
    out = io.StringIO()
    sheet = csv.writer(out, delimiter=separator)
    titles = [rulebook.entry(words, rule).title for rule in rules]
    sheet.writerow([*(words(f"exam.column.{head}") for head in heads), *map(as_text, titles)])
    for results in gradebook.by_paper().values():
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
    simple = fold(cell)
    has_words = any(map(str.isalpha, _PART_OF_A_VALUE.sub("", simple)))
    is_value = simple in _TRUTHS or (any(map(str.isdigit, simple)) and not has_words)
    return f"'{cell}" if is_value or not (cell[:1] or "a").isalnum() else cell
