"""Between rounds, and at the end of the match."""

from maumau.coach.marking import tally
from maumau.engine import Match, Result, Rule, Scoring
from maumau.play.guest import GUEST
from maumau.practice.game import Game
from maumau.practice.open_match import OpenMatch, Screen
from maumau.text import Words
from maumau.text.voice import Voice
from maumau.ui.kit import (
    Child,
    Node,
    button,
    cards,
    el,
    grid,
    heading,
    icon,
    page,
    panel,
    row,
    rule_card,
    text,
)
from maumau.ui.pages.practice import actions, parts, saving, setup, sheets
from maumau.ui.runtime.visit import Visit


def draw(visit: Visit, opened: OpenMatch) -> Node:
    words, game, match = visit.words, opened.game, opened.game.match
    result = match.results[-1]
    return page(
        _ending(words, game, match.winner) if match.winner else _interval(visit, opened),
        panel(_scores(words, game, match, result), look="scores"),
        panel(
            heading(words("practice.your-round"), level=2),
            text(_tally(words, game)),
            row(
                button([icon("eye"), words("practice.review")], actions.review),
                button([icon("down"), words("practice.export-round")], saving.export_round),
                look="fill",
            ),
        ),
        parts.chart(visit),
        el("div", [rule_card(words, rule, folded=True) for rule in _rules(match, result)]),
        sheets.opened(visit, game),
        key=f"practice-score-{game.number}",
        look="practice",
    )


def _interval(visit: Visit, opened: OpenMatch) -> Child:
    words, game, match = visit.words, opened.game, opened.game.match
    say = Voice(words, "practice", GUEST)
    title = say("won-round", match.results[-1].winner, n=game.number)
    return el(
        "div.stack",
        sheets.title_bar(visit, opened, title),
        match.level and text(words("practice.level")),
        text(say("opens-next", match.opener)),
        button(
            words("practice.next-round"),
            actions.onward,
            {"screen": Screen.SCORE},
            look="primary.big",
            autofocus=True,
        ),
    )


def _ending(words: Words, game: Game, winner: str) -> Node:
    total = parts.amount(words, game.settings.scoring, game.match.totals[winner])
    return el(
        "div.billing",
        el("x-sertao"),
        heading(Voice(words, "practice", GUEST)("won-match", winner)),
        text(words("practice.match-total", total=total, n=game.number)),
        row(
            button(words("practice.rematch"), setup.start, look="primary"),
            button(words("practice.new-set-up"), saving.leave),
            look="fill",
        ),
    )


def _scores(words: Words, game: Game, match: Match, result: Result) -> Node:
    """Each hand with its count, best first."""
    for_points, totals = match.scoring is Scoring.POINTS, match.totals

    def line(name: str) -> list[Child]:
        hand = game.round.hands[name]
        shown = cards(words, hand, small=True) if hand else el("b", words("practice.went-out"))
        gained = [f"+{points}" if (points := result.points[name]) else "–"] if for_points else []
        player = el("span.showdown", el("span", parts.name(words, name)), shown)
        return [player, result.counts[name], *gained, el("b", totals[name])]

    gains = ("gained", "total") if for_points else ("scoring-wins",)
    head = [words(f"practice.{key}") for key in ("player-hand", "hand-count", *gains)]
    order = sorted(match.players, key=result.places.__getitem__)
    return grid(words("practice.round", n=game.number), head, map(line, order))


def _tally(words: Words, game: Game) -> str:
    counted = tally(game.round, GUEST)
    counts = {"fouls": counted.fouls, "catches": counted.catches, "missed": counted.missed}
    clean = [] if counted.fouls else [words("practice.no-fouls")]
    return " ".join(clean + [words(f"practice.tally-{k}", n=n) for k, n in counts.items() if n])


def _rules(match: Match, result: Result) -> list[Rule]:
    """Those that explain this score."""
    shared = len(set(result.places.values())) < len(result.places)
    applied = {
        Rule.MATCH_FORMAT: True,
        Rule.HAND_COUNT: True,
        Rule.EQUAL_HANDS: shared and match.scoring is Scoring.POINTS,
        Rule.MATCH_END: match.level,
        Rule.NEXT_OPENER: match.winner is None,
    }
    return [rule for rule, applies in applied.items() if applies]
