"""The title bar of a match, and the dialogs over it. An open dialog stops the clock."""

from maumau.play.guest import GUEST
from maumau.practice.game import Game
from maumau.practice.open_match import OpenMatch, Screen
from maumau.practice.settings import Mode
from maumau.text import Words
from maumau.ui.kit import (
    Node,
    button,
    disclosure,
    el,
    form,
    heading,
    icon,
    row,
    sheet,
    special_cards,
    text,
)
from maumau.ui.match import talk
from maumau.ui.match.player import Player
from maumau.ui.match.scores import standings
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
        talk.show,
        {"aside": "menu"},
        look="icon",
        aria_label=words("practice.menu"),
        key="menu",
    )
    titles = el("div", heading(title), text(parts.goal(words, game.settings), look="muted"))
    return el("div.title-bar", titles, at_table and pause, menu)


def opened(visit: Visit, game: Game) -> Node | None:
    player = Player(visit, game.live, GUEST, game.settings.mode is Mode.GUIDED)
    match visit.tool:
        case "menu":
            return _menu(visit.words, game)
        case "talk":
            return talk.talk_sheet(player, actions.banter, actions.sway, actions.propose, game.bots)
        case "rule":
            return talk.rule_sheet(player)
    return None


def _menu(words: Words, game: Game) -> Node:
    return sheet(
        words("practice.menu"),
        form(actions.adjust, parts.help_and_pace(words, game.settings), live=True),
        el(
            "div",
            disclosure(words("practice.standings"), standings(words, game.match_before)),
            disclosure(words("practice.cast"), parts.cast(words, game)),
            disclosure(words("practice.house"), special_cards(words, game.house.rules)),
        ),
        row(
            button([icon("down"), words("practice.export-match")], saving.export_match),
            button([icon("down"), words("practice.export-round")], saving.export_round),
            button(words("practice.leave"), saving.leave),
            look="fill",
        ),
        close=close_button(words),
    )
