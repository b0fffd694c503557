"""Why exactly one move was punished, or a card would fit, read from the position before it."""

from itertools import takewhile
from typing import assert_never

from maumau.engine import Card, Denounce, Foul, Move, Power, Rule, View
from maumau.engine import events as ev
from maumau.text.voice import Voice
from maumau.text.words import Words, face


def why(
    words: Words, view_before: View, move: Move, penalty: ev.Penalty, *, personal: bool = True
) -> str:
    """The cause of `penalty`. The view's own player is "you", unless `personal` is off."""
    view, who = view_before, penalty.who
    say = Voice(words, "reasons", view.me if personal else None)
    target = move.target if isinstance(move, Denounce) else who
    match penalty.foul:
        case Foul.WRONG_CARD:
            assert penalty.card is not None
            return _wrong_card(say, view, penalty.card)
        case Foul.OUT_OF_TURN:
            return _out_of_turn(say, view, who)
        case Foul.MISSED_SHOUT:
            return _missed_shout(say, view, who)
        case Foul.LATE_DENUNCIATION:
            return _late(say, view, target)
        case Foul.WRONG_DENUNCIATION:
            return _mistaken(say, view, target)
        case Foul.FALSE_SHOUT:
            return say("false-shout", who, cards=words.cards(view.sizes[who]))
        case Foul.COLLUSION | Foul.INFLUENCE:
            return say(penalty.foul)
        case _:
            assert_never(penalty.foul)


def why_it_fits(words: Words, view: View, card: Card) -> str:
    """For a playable card that the learner left out of an answer."""
    power = view.rules.effect(card).power
    if view.owed:
        cause = "cancels" if power is Power.CANCELS else "adds"
    elif power is Power.WILD:
        cause = "wild"
    elif view.called:
        cause = "called"
    else:
        cause = "rank" if card.rank is view.top.rank else "suit"
    return words(f"reasons.left-out.{cause}", card=face(card), top=face(view.top))


def _wrong_card(say: Voice, view: View, card: Card) -> str:
    cards = {"card": face(card), "top": face(view.top)}
    if view.owed:
        power = view.rules.effect(card).power
        if power is Power.WILD:
            cause = "wild-on-debt"
        elif power is Power.NEXT_DRAWS:
            cause = "other-debt"
        else:
            cause = "suit-on-debt" if card.suit is view.top.suit else "no-answer"
        return f"{say(cause, **cards)} {say('answer-or-pay', cards=say.words.cards(view.owed))}"
    if view.called:
        cause = "own-suit" if card.suit is view.top.suit else "not-called"
        return say(cause, suit=say.words.suit(view.called), **cards)
    same_colour = card.suit.colour is view.top.suit.colour
    return say("same-colour" if same_colour else "no-match", **cards)


def _out_of_turn(say: Voice, view: View, who: str) -> str:
    assert view.turn is not None
    whose = say("turn-of", view.turn)
    for event in reversed(view.events):
        match event:
            case ev.Skipped() if event.who == who:
                return f"{say('skipped', who, top=face(view.top))} {whose}"
            case ev.Reversed():
                return f"{say('reversed', top=face(view.top))} {whose}"
            case ev.Drew(rule=Rule.DEBT) if event.who == who:
                return f"{say('paying-ends-turn')} {whose}"
            case ev.Discarded() if event.who == who:
                return f"{say('one-discard')} {whose}"
            case ev.Discarded() | ev.Passed() | ev.Drew(rule=Rule.DEBT):
                break
    return f"{whose} {say('wait')}"


def _since_one_card(view: View, who: str) -> list[ev.Event] | None:
    """What followed the last time that `who` came down to one card; None if they never did."""
    opened = ev.WindowOpened(who)
    if opened not in view.events:
        return None
    return list(takewhile(lambda event: event != opened, reversed(view.events)))[::-1]


def _missed_shout(say: Voice, view: View, who: str) -> str:
    since = _since_one_card(view, who) or []
    in_vain = ev.Shouted(who, counts=False)
    if in_vain in since:
        return say("shouted-late", who)
    # The events before the silence end with the discard, the window's opening and little else.
    if in_vain in view.events[: len(view.events) - len(since)][-4:]:
        return say("shouted-early", who)
    return say("silent", who)


def _late(say: Voice, view: View, target: str) -> str:
    since = _since_one_card(view, target) or []
    closer = since[since.index(ev.WindowShut(target)) - 1]
    assert isinstance(closer, ev.Discarded | ev.Passed | ev.Drew)
    act = {ev.Discarded: "discarded", ev.Passed: "passed", ev.Drew: "paid"}[type(closer)]
    return say(f"late.{act}", target, closer=say.name(closer.who))


def _mistaken(say: Voice, view: View, target: str) -> str:
    since = _since_one_card(view, target)
    if since is None and view.sizes[target] == 1:
        return say("had-shouted", target)
    for event in reversed(since or []):
        match event:
            case ev.Discarded() if event.who == target:
                return say("played-since", target)
            case ev.Shouted(counts=True) if event.who == target:
                return say("had-shouted", target)
            case ev.Penalty(foul=Foul.MISSED_SHOUT) if event.who == target:
                return say("already-punished", target)
    return say("owed-no-shout", target, cards=say.words.cards(view.sizes[target]))
