"""/score: the score sheet for a game with real cards."""

from maumau.score.sheet import SHEET
from maumau.ui.kit import Node, el, heading, icon, link, notice, page, row, text
from maumau.ui.pages.score.entry import entry, undo_button
from maumau.ui.pages.score.setup import opener_choice, setup, sheet_tools
from maumau.ui.pages.score.standings import history, standings
from maumau.ui.runtime.visit import Visit, href


def draw(visit: Visit) -> Node:
    words, sheet = visit.words, visit.read(SHEET)
    if sheet is None:
        return setup(visit)
    match, number = sheet.match, len(sheet.rounds) + 1
    goal = words("score.to", total=words(f"score.total.{sheet.scoring}", n=sheet.target))
    if match.winner is not None:
        top = el("div.champion", heading(words("score.champion", who=match.winner)), data_say=True)
    else:
        opens = el("b.opener", words("score.opens", who=match.opener))
        top = row(heading(words("score.round", n=number)), opens, look="spread")
    referee = link([icon("flag"), words("shell.referee")], href("referee"), look="plain")
    counting = sheet.draft.winner is not None
    return page(
        el("div", top, row(text(goal, look="muted"), referee, look="spread")),
        match.level and notice(words("score.level")),
        el(
            "div.score-sides",
            el(
                "div.stack.score-totals",
                standings(words, sheet) if sheet.rounds else opener_choice(words, sheet),
                key="totals",
            ),
            match.winner is None and entry(visit, sheet),
            data_counting=counting,
        ),
        undo_button(words, sheet),
        history(words, sheet),
        sheet_tools(visit, over=match.winner is not None),
        key=f"score-{number}",
        look="score",
    )
