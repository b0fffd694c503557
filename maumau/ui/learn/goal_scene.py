"""The table of a scenario with a goal."""

from maumau.content.scenario import Help, Scenario
from maumau.engine import Draw, Move, Play
from maumau.text import Words
from maumau.text.narration import tell_move
from maumau.training.learn.attempt import Attempt, Say, Step, Wait
from maumau.training.learn.solver import way_out
from maumau.training.learn.stay import Stay
from maumau.ui.kit import Child, Node, button, el, icon, notice
from maumau.ui.learn import moves
from maumau.ui.learn.scene import Scene, bubbles, notes, open_hands, read, shows_answer, table_key
from maumau.ui.table import Clock, Decor, table
from maumau.ui.visit import Visit

SHOUT_MS = 4000
WATCH_MS = 2200
TURN_MS = 700


def goal_scene(visit: Visit, scenario: Scenario, stay: Stay) -> Scene:
    words, attempt = visit.words, stay.attempt(scenario)
    playing = attempt.outcome is None
    helping = playing and shows_answer(scenario, stay)
    step = next(iter(way_out(attempt) or ()), None) if helping else None
    lit = [step] if isinstance(step, Move) else _guidance(attempt)
    talking = attempt.can_reply if scenario.replies else not attempt.steps
    felt = table(
        visit,
        attempt.round,
        scenario.learner,
        key=table_key(visit, scenario, stay),
        moves=moves.moved if playing else None,
        clock=_clock(words, attempt, stay),
        decor=Decor(
            lit=lit,
            notes=notes(words, scenario),
            bubbles=bubbles(words, scenario) if talking else {},
        ),
        open_hands=open_hands(scenario),
        window=Help.WINDOW in scenario.show,
        intro=not attempt.steps,
        tools=playing and _clock_switch(words, scenario, stay),
    )
    controls = [_caption(words, attempt), _replies(words, attempt, step)] if playing else None
    advice = _advice(words, scenario, step) if helping else ""
    return Scene(felt, controls, advice, attempt.can_reply)


def _guidance(attempt: Attempt) -> list[Move]:
    round_, scenario = attempt.round, attempt.scenario
    if attempt.outcome or Help.PLAYABLE not in scenario.show or round_.turn != scenario.learner:
        return []
    options = round_.options()
    plays: list[Move] = [move for move in options if isinstance(move, Play)]
    return plays or [move for move in options if isinstance(move, Draw)]


def _clock(words: Words, attempt: Attempt, stay: Stay) -> Clock | None:
    if not attempt.can_wait:
        return None
    scenario, round_ = attempt.scenario, attempt.round
    by_tap = scenario.stepped or stay.unhurried
    silent = round_.denounceable == scenario.learner
    # The clock never starts by itself: the prompt has to be read first.
    if not attempt.steps:
        label = "start" if attempt.plan and not (by_tap or silent) else "go-on"
        return Clock(moves.ticked, label=words(f"learn.{label}"))
    if by_tap:
        return Clock(moves.ticked, label=words("learn.go-on"))
    if silent:
        return Clock(moves.ticked, SHOUT_MS)
    # The same wait whether or not the player shouted, or it would give the answer away.
    rivals = (hand for name, hand in round_.hands.items() if name != scenario.learner)
    watching = scenario.turns == 0 or round_.denounceable or 1 in map(len, rivals)
    return Clock(moves.ticked, WATCH_MS if watching else TURN_MS)


def _clock_switch(words: Words, scenario: Scenario, stay: Stay) -> Node | None:
    if scenario.stepped:
        return None
    label = words("learn.no-clock")
    return button(
        icon("clock"),
        moves.switch_clock,
        look="icon.no-clock",
        aria_label=label,
        title=label,
        aria_pressed=stay.unhurried,
    )


def _caption(words: Words, attempt: Attempt) -> Child:
    scenario = attempt.scenario
    if not scenario.captions:
        return None
    # Its room is kept from the start, so that the button above stays under the finger.
    latest = [read(words, scenario, scenario.captions[n]) for n in attempt.played[-1:]]
    return el("div.after.caption", map(notice, latest))


def _replies(words: Words, attempt: Attempt, suggested: Step | None) -> Child:
    scenario = attempt.scenario
    return attempt.can_reply and el(
        "div.options",
        [
            button(
                el("span", read(words, scenario, reply.text)),
                moves.replied,
                {"reply": n},
                look="primary" if suggested == Say(n) else "",
                data_reply=n,
            )
            for n, reply in enumerate(scenario.replies)
        ],
    )


def _advice(words: Words, scenario: Scenario, step: Step | None) -> str:
    match step:
        case None:
            return words("learn.dead-end")
        case Wait():
            return words("learn.advice-wait")
        case Say():
            return read(words, scenario, scenario.replies[step.reply].text)
    return f"{tell_move(words, step)}."
