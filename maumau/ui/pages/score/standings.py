"""The totals, and how each round went."""

from maumau.engine import Result, Scoring
from maumau.score.sheet import Sheet
from maumau.text import Words
from maumau.ui.kit import Child, Node, el, fold, grid, text


def standings(words: Words, sheet: Sheet) -> Child:
    last = sheet.result(sheet.rounds[-1])
    hand = sheet.scoring is Scoring.POINTS and el("small", " ", words("score.and-hand"))
    head: list[Child] = [
        words("score.player"),
        [words("score.last-round"), hand],
        words(f"score.format.{sheet.scoring}"),
    ]
    rows: list[list[Child]] = [
        [
            el("div", el("span.place", words("score.place", n=place)), name),
            _gain(sheet, last, name),
            el("b.total", total),
        ]
        for place, name, total in sheet.standings()
    ]
    return [
        el("p", words("score.scored", n=len(sheet.rounds), who=last.winner), data_say=True),
        el("div.standings", grid(words("score.standings"), head, rows)),
    ]


def history(words: Words, sheet: Sheet) -> Node | None:
    if not sheet.rounds:
        return None
    rows = [
        [number, *(_gain(sheet, result, name) for name in sheet.players)]
        for number, result in enumerate(sheet.match.results, 1)
    ]
    return fold(
        words("score.history"),
        grid(words("score.history"), [words("score.number"), *sheet.players], rows),
        sheet.scoring is Scoring.POINTS and text(words("score.history-key"), look="muted"),
    )


def _gain(sheet: Sheet, result: Result, name: str) -> Child:
    """`+50 (12)`: what the round gave, and the count of the hand."""
    won = name == result.winner
    if sheet.scoring is Scoring.WINS:
        return "+1" if won else "–"
    points = result.points[name]
    return [f"+{points}" if points else "0", not won and el("small", f" ({result.counts[name]})")]
