"""Entering a round: who went out, then each hand by keypad or by typing."""

from dataclasses import replace

from maumau.engine import Rank, Scoring
from maumau.score.counting import LONGEST_ENTRY, read_hand
from maumau.score.sheet import Sheet
from maumau.text import Words
from maumau.ui.kit import Child, Node, button, el, field, form, heading, icon, panel, submit, text
from maumau.ui.pages.score.changes import MISTYPED, change
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.visit import Visit


@action("score.went-out")
def went_out(visit: Visit, who: str | None, rounds: int) -> None:
    def noted(sheet: Sheet) -> Sheet:
        won = sheet.won_by(who)
        return won.onward() if sheet.scoring is Scoring.WINS else won

    change(visit, noted, rounds=rounds)


@action("score.count")
def count(visit: Visit, who: str) -> None:
    change(visit, lambda sheet: replace(sheet, counting=who))


@action("score.add")
def add(visit: Visit, rank: Rank) -> None:
    change(visit, lambda sheet: sheet.holding(sheet.hand.plus(rank)))


@action("score.erase")
def erase(visit: Visit) -> None:
    change(visit, lambda sheet: sheet.holding(sheet.hand.less_one()))


@action("score.onward")
def onward(visit: Visit, rounds: int, typed: str = "") -> None:
    def entered(sheet: Sheet) -> Sheet:
        return (sheet.holding(read_hand(typed)) if typed.strip() else sheet).onward()

    change(visit, entered, rounds=rounds, typed=typed[:LONGEST_ENTRY])


@action("score.undo")
def undo(visit: Visit, rounds: int) -> None:
    change(visit, Sheet.undone, rounds=rounds)


def undo_button(words: Words, sheet: Sheet) -> Node | None:
    if not (rounds := len(sheet.rounds)):
        return None
    return button([icon("undo"), words("score.undo", n=rounds)], undo, {"rounds": rounds})


def entry(visit: Visit, sheet: Sheet) -> Node:
    words, rounds = visit.words, len(sheet.rounds)
    if sheet.draft.winner is None or sheet.counting is None:
        names = [button(name, went_out, {"who": name, "rounds": rounds}) for name in sheet.players]
        asking = heading(words("score.who-won"), level=2)
        return panel(asking, el("div.score-winners", names), key="winner")
    return panel(
        el("div.score-seats", [_seat(words, sheet, name) for name in sheet.players]),
        _hand(words, sheet),
        form(onward, _keypad(visit, sheet), values={"rounds": rounds}, reset=True),
        look="score-entry",
        key="hands",
    )


def _seat(words: Words, sheet: Sheet, name: str) -> Node:
    if name == sheet.draft.winner:
        return button(
            [el("span", name), el("b", words("score.went-out"))],
            went_out,
            {"who": None, "rounds": len(sheet.rounds)},
            look="winner",
            aria_label=words("score.other-winner", who=name),
            key=name,
        )
    total = sheet.draft.count(name)
    return button(
        [el("span", name), el("b", total or "–")],
        count,
        {"who": name},
        aria_label=f"{name}: {total or words('score.not-counted')}",
        aria_pressed=name == sheet.counting,
        key=name,
    )


def _hand(words: Words, sheet: Sheet) -> Node:
    hand = sheet.hand
    parts = [hand.stated > 0 and el("b", hand.stated), [el("i", r.value) for r in hand.ranks]]
    return el(
        "div.score-hand",
        heading(words("score.hand-of", who=sheet.counting), level=2),
        el("output", hand.count, aria_live="off"),
        el("p", parts) if hand.count else text(words("score.tap-cards"), look="muted"),
        data_say=True,
    )


def _keypad(visit: Visit, sheet: Sheet) -> Child:
    words = visit.words
    keys = [button(rank.value, add, {"rank": rank}, repeat=True) for rank in Rank]
    rub = button([icon("back"), words("score.erase")], erase, repeat=True, look="erase")
    label = words("score.next", who=sheet.up_next) if sheet.up_next else words("score.close")
    typing = field(
        words("score.type"),
        "typed",
        visit.read(MISTYPED, tab=True) or "",
        placeholder=words("score.type-example"),
        maxlength=LONGEST_ENTRY,
        autocapitalize="none",
        enterkeyhint="next",
    )
    return [
        typing,
        el("div.score-keys", keys, rub),
        submit(label),
        text(words("score.type-help"), look="muted"),
    ]
