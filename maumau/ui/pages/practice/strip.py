"""The one message beside the table: whatever matters most just now."""

from maumau.coach.hints import Hint
from maumau.engine import Foul, Round, View
from maumau.engine import events as ev
from maumau.play import guide
from maumau.play.guest import GUEST
from maumau.play.offences import Offence
from maumau.practice.game import Game
from maumau.practice.open_match import OpenMatch, Screen
from maumau.practice.settings import Mode
from maumau.text import Words, rulebook
from maumau.text.narration import tell_foul, tell_move, why
from maumau.text.voice import Voice
from maumau.ui.kit import Node, badge, button, el, icon, notice, row, text
from maumau.ui.pages.practice import actions
from maumau.ui.runtime.visit import Tone, Visit


def strip(visit: Visit, match: OpenMatch, hint: Hint | None) -> Node:
    name, message, fresh = _message(visit, match, hint)
    # News of the last move waits for its cards to land. Older news stays put while they fly.
    return el("div.strip", el("div.after" if fresh else "div", message, key=name), data_about=name)


def _message(visit: Visit, match: OpenMatch, hint: Hint | None) -> tuple[str, Node | None, bool]:
    words, game, round_ = visit.words, match.game, match.game.round
    guided = game.settings.mode is Mode.GUIDED
    if round_.winner is not None:
        return "over", _over(words, game, round_.winner), True
    if match.paused:
        return "paused", _paused(words), False
    if hint:
        return "hint", notice(tell_move(words, hint.move), text(hint.reason)), True
    if guided and visit.tool == "hint":
        return "hint", notice(words("practice.no-hint")), False
    offence = guide.last_offence(round_, GUEST)
    fresh = offence is not None and offence.move == round_.moves[-1]
    if not (offence and fresh and offence.penalty.who == GUEST):
        if guided and round_.denounceable:
            return "race", _race(words, View.of(round_, GUEST)), True
        if game.offer:
            return "offer", _offer(words, game.offer.who, game.offer.against, guided), False
    if offence and (fresh or offence.penalty.who == GUEST or round_.turn != GUEST):
        return "verdict", _verdict(words, game, offence), fresh
    if guided and round_.turn == GUEST:
        return "turn", text(_prompt(words, round_), look="prompt"), True
    return "calm", text(words("practice.calm"), look="muted"), False


def _over(words: Words, game: Game, winner: str) -> Node:
    score = button(
        words("practice.see-score"),
        actions.onward,
        {"screen": Screen.TABLE},
        look="primary",
        autofocus=True,
    )
    title = Voice(words, "practice", GUEST)("won-round", winner, n=game.number)
    return notice(title, score, tone="good" if winner == GUEST else "info")


def _paused(words: Words) -> Node:
    label = (icon("play"), words("practice.resume"))
    resume = button(label, actions.pause, {"paused": False}, look="primary", autofocus=True)
    return notice(words("practice.paused"), resume)


def _race(words: Words, view: View) -> Node:
    if view.may_shout == view.me:
        return notice(words("practice.shout-now"), text(words("practice.shout-why")), tone="warn")
    if view.denounceable == view.me:
        return notice(words("practice.shout-missed"), tone="warn")
    title = words("practice.silent", who=view.denounceable)
    return notice(title, text(words("practice.silent-how")), tone="warn")


def _offer(words: Words, who: str, against: str, guided: bool) -> Node:
    cost = words.cards(Foul.COLLUSION.cost)
    return notice(
        words("practice.offer", who=who, against=against),
        guided and text(words("practice.offer-warning", cards=cost)),
        row(
            button(words("practice.accept"), actions.answer, {"accept": True}),
            button(words("practice.decline"), actions.answer, {"accept": False}),
            look="fill",
        ),
        tone="warn" if guided else "info",
    )


def _verdict(words: Words, game: Game, offence: Offence) -> Node:
    penalty = offence.penalty
    tone: Tone = "good" if offence.move.who == GUEST else "info"
    sources = dict.fromkeys(c.source for c in rulebook.entry(words, penalty.rule).clauses)
    rule = words("practice.rule", n=penalty.rule)
    return notice(
        _penalty_title(words, game, penalty),
        text(why(words, *offence)),
        row(
            button(rule, actions.show, {"aside": "rule"}, look="quiet"),
            [badge(words, source) for source in sources],
        ),
        tone="bad" if penalty.who == GUEST else tone,
    )


def _penalty_title(words: Words, game: Game, penalty: ev.Penalty) -> str:
    say = Voice(words, "practice", GUEST)
    foul, cards = tell_foul(words, penalty.foul), words.cards(penalty.cards)
    return say("penalty", penalty.who, foul=foul, cards=cards)


def _prompt(words: Words, round_: Round) -> str:
    if round_.awaiting_call:
        step = "call"
    elif round_.owed:
        step = "answer" if round_.playable else "pay"
    elif round_.playable:
        step = "play"
    else:
        step = "pass" if round_.has_drawn else "draw"
    return words(f"practice.prompt-{step}", cards=words.cards(round_.owed))
