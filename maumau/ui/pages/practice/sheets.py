"""The title bar of a match, and the dialogs over it. An open dialog stops the clock."""

from maumau.engine import Foul
from maumau.play import guide
from maumau.play.guest import GUEST
from maumau.practice.game import Game
from maumau.practice.open_match import OpenMatch, Screen
from maumau.practice.settings import Mode
from maumau.text import Words
from maumau.text.narration import tell_foul, why
from maumau.ui.kit import (
    Node,
    button,
    el,
    fold,
    form,
    heading,
    icon,
    notice,
    row,
    rule_card,
    sheet,
    special_cards,
    text,
)
from maumau.ui.pages.practice import actions, parts, saving
from maumau.ui.runtime.visit import Visit
from maumau.ui.table.tools import close_button


def title_bar(visit: Visit, match: OpenMatch, title: str) -> Node:
    words, game = visit.words, match.game
    at_table = match.screen is Screen.TABLE and game.round.winner is None
    pause = button(
        icon("play" if match.paused else "pause"),
        actions.pause,
        {"paused": not match.paused},
        look="icon",
        aria_label=words("practice.go-on" if match.paused else "practice.pause"),
        aria_keyshortcuts="k",
        key="pause",
    )
    menu = button(
        icon("menu"),
        actions.show,
        {"aside": "menu"},
        look="icon",
        aria_label=words("practice.menu"),
        key="menu",
    )
    titles = el("div", heading(title), text(parts.goal(words, game.settings), look="muted"))
    return el("div.title-bar", titles, at_table and pause, menu)


def opened(visit: Visit, game: Game) -> Node | None:
    match visit.tool:
        case "menu":
            return _menu(visit.words, game)
        case "leave":
            return _leave(visit.words)
        case "talk":
            return _talk(visit.words, game)
        case "rule":
            return _rule(visit.words, game)
    return None


def _menu(words: Words, game: Game) -> Node:
    return sheet(
        words("practice.menu"),
        form(actions.adjust, parts.help_and_pace(words, game.settings), live=True),
        el(
            "div",
            fold(words("practice.standings"), parts.standings(words, game.match_before)),
            fold(words("practice.cast"), parts.cast(words, game)),
            fold(words("practice.house"), special_cards(words, game.house.rules)),
        ),
        row(
            button([icon("down"), words("practice.export-match")], saving.export_match),
            button([icon("down"), words("practice.export-round")], saving.export_round),
            button(words("practice.leave"), actions.show, {"aside": "leave"}),
            look="fill",
        ),
        close=close_button(words),
    )


def _leave(words: Words) -> Node:
    return sheet(
        words("practice.leave-ask"),
        text(words("practice.leave-cost")),
        row(
            button(words("practice.stay"), actions.show, look="primary", autofocus=True),
            button(words("practice.leave-yes"), saving.leave, look="danger"),
            look="fill",
        ),
        close=close_button(words),
    )


def _talk(words: Words, game: Game) -> Node:
    round_ = game.round
    begging = round_.awaiting_call and round_.turn != GUEST
    line = words("practice.says-beg" if begging else "practice.says-sway")
    warning = words(
        "practice.talk-warning",
        sway=words.cards(Foul.INFLUENCE.cost),
        deal=words.cards(Foul.COLLUSION.cost),
    )
    return sheet(
        words("practice.talk"),
        game.settings.mode is Mode.GUIDED and notice(warning, tone="warn"),
        button([icon("talk"), f"“{line}”"], actions.sway),
        text(el("b", words("practice.propose"))),
        row([button(bot, actions.propose, {"bot": bot}) for bot in game.bots], look="fill"),
        close=close_button(words),
    )


def _rule(words: Words, game: Game) -> Node | None:
    if not (offence := guide.last_offence(game.round, GUEST)):
        return None
    return sheet(
        tell_foul(words, offence.penalty.foul),
        text(why(words, *offence)),
        rule_card(words, offence.penalty.rule),
        close=close_button(words),
    )
