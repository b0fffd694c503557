"""The table's own tools: the log in words, hand sorting, sound and motion."""

from dataclasses import replace
from typing import Literal

from maumau.text import Words
from maumau.ui.kit import Node, button, choice, el, form, icon, sheet, switch, text
from maumau.ui.runtime.actions import action
from maumau.ui.runtime.visit import PREFERENCES, Visit

Tool = Literal["log", "settings"]


@action("table.use")
def use(visit: Visit, tool: Tool | None = None) -> None:
    visit.tool = tool


@action("table.prefer")
def prefer(visit: Visit, sort: Literal["dealt", "suit", "rank"], sound: bool, calm: bool) -> None:
    visit.write(PREFERENCES, replace(visit.preferences, sort=sort, sound=sound, calm=calm))


def tool_button(visit: Visit, tool: Tool) -> Node:
    label = visit.words(f"table.{tool}")
    return button(icon(tool), use, {"tool": tool}, look=f"icon.{tool}", aria_label=label)


def log_sheet(visit: Visit, lines: list[str]) -> Node:
    title = visit.words("table.log")
    entries = el("ol.log", [el("li", line) for line in lines], tabindex=0, aria_label=title)
    empty = text(visit.words("table.log-empty"), look="muted")
    return sheet(title, entries if lines else empty, close=close_button(visit.words))


def settings_sheet(visit: Visit) -> Node:
    words, chosen = visit.words, visit.preferences
    orders = {order: words(f"table.sort-{order}") for order in ("dealt", "suit", "rank")}
    settings = form(
        prefer,
        choice(words("table.sort"), "sort", orders, chosen.sort),
        switch(words("table.sound"), "sound", chosen.sound),
        switch(words("table.calm"), "calm", chosen.calm),
        live=True,
    )
    keys = text(words("table.keys"), look="muted.keys")
    return sheet(words("table.settings"), settings, keys, close=close_button(visit.words))


def close_button(words: Words) -> Node:
    """Closes whichever sheet is open."""
    return button(icon("close"), use, look="icon", aria_label=words("shell.close"))
