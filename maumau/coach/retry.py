"""A marked moment as a scenario, to be played again until it goes right."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from maumau.bots import Level, choose
from maumau.coach import hints, marking
from maumau.coach.marking import Mark, MarkKind
from maumau.content.records import record_of
from maumau.content.scenario import Reply, Scenario, Text
from maumau.content.tasks import Aim, Fact
from maumau.engine import (
    Call,
    Collude,
    Denounce,
    Draw,
    Foul,
    Influence,
    Luck,
    Move,
    Pass,
    Play,
    Round,
    Shout,
    View,
)
from maumau.text import Words
from maumau.text.narration import tell_move

_WATCHED = 3
"""How many moves of the others a learner sits through, to show that they can hold back."""


def scenario_for(round_: Round, learner: str, mark: Mark) -> Scenario:
    table = round_.rewound(mark.since)
    base = Scenario(
        record=record_of(table),
        learner=learner,
        teaches=(mark.rule,) if mark.rule else (),
        title=_text("title"),
        prompt=Text(),
        hints=(),
        explanation=Text.by(partial(_then, round_=round_, learner=learner, mark=mark)),
    )
    if mark.target:
        return _catch(base, round_, mark)
    if mark.kind is MarkKind.SILENCE:
        return _task(base, "shout", Aim(Fact.SHOUTS, learner))
    while table.denounceable == learner != table.may_shout:
        # Here the learner could only be caught, so go back to when a shout still counted.
        table = table.rewound(len(table.moves) - 1)
        base = replace(base, record=record_of(table))
    if mark.foul in (Foul.COLLUSION, Foul.INFLUENCE) and table.denounceable != learner:
        return _talk(base, round_.moves[mark.at])
    if table.turn == learner:
        return _turn(base, View.of(table, learner), well=mark.kind is MarkKind.WEAK_PLAY)
    return _hold_back(base, table)


def _then(words: Words, round_: Round, learner: str, mark: Mark) -> str:
    return words("review.retry.then", why=marking.explain(words, round_, learner, mark))


def _text(key: str) -> Text:
    return Text.by(lambda words: words(f"review.retry.{key}"))


def _task(base: Scenario, name: str, goal: Aim, answer: Text | None = None) -> Scenario:
    hints = (_text(f"{name}.nudge"), answer or _text(f"{name}.answer"))
    return replace(base, goal=(goal,), prompt=_text(f"{name}.prompt"), hints=hints)


def _catch(base: Scenario, round_: Round, mark: Mark) -> Scenario:
    """The table runs as it did, from the silent discard until the window shuts."""
    window = round_.moves[mark.since : mark.at + 1]
    script = tuple(takewhile(lambda move: move.who != base.learner, window))
    if base.round().denounceable == base.learner:
        # Start once the learner's own silence is out of reach.
        base, script = replace(base, record=record_of(round_.rewound(mark.since + 1))), script[1:]
    harmless = tuple(takewhile(lambda move: not isinstance(move, Collude), script))
    answer = Text.by(lambda words: f"{tell_move(words, Denounce(base.learner, mark.target))}.")
    scenario = _task(base, "catch", Aim(Fact.CAUGHT, mark.target), answer)
    return replace(scenario, turns=0, script=harmless)


def _talk(base: Scenario, move: Move) -> Scenario:
    learner, says = base.learner, {}
    if not isinstance(move, Collude):
        foul = Reply(_text("talk.beg"), Influence(learner))
    elif move.who == learner:
        foul = Reply(_text("talk.offer"), move)
    else:
        says = {move.who: _text("talk.offer")}
        foul = Reply(_text("talk.accept"), Collude(learner, (move.who,)))
    scenario = _task(base, "talk", Aim(Fact.REPLIES, learner))
    return replace(scenario, turns=0, says=says, replies=(foul, Reply(_text("talk.refrain"))))


def _turn(base: Scenario, view: View, *, well: bool) -> Scenario:
    """Take the turn without a foul and, if `well`, without a clearly worse move."""

    def answer(words: Words) -> str:
        hint = hints.advise(words, view)
        return f"{tell_move(words, hint.move)}. {hint.reason}"

    fact = {Play: Fact.DISCARDS, Call: Fact.CALLS, Draw: Fact.DRAWS, Pass: Fact.PASSES}
    goal = Aim(fact[type(view.options[0])], view.me)
    weak = [move for move in view.options if well and hints.clearly_better(view, move)]
    avoid = tuple(
        Aim(Fact.PLAYS, str(move.card))
        if isinstance(move, Play)
        else Aim(Fact.SUIT, move.suit)
        if isinstance(move, Call)
        else Aim(fact[type(move)], view.me)
        for move in weak
    )
    return replace(_task(base, "well" if well else "turn", goal, Text.by(answer)), avoid=avoid)


def _hold_back(base: Scenario, table: Round) -> Scenario:
    """The others play a little, short of going out, and the learner must commit no foul."""
    luck, first = Luck(table.seed, "retry"), len(table.moves)
    while (who := table.turn) and who != base.learner and len(table.moves) < first + _WATCHED:
        move = choose(Level.REGULAR, View.of(table, who), luck)
        if isinstance(move, Play) and len(table.hands[who]) == 1:
            break
        table.apply(move)
        if table.may_shout == who:
            table.apply(Shout(who))
    scenario = _task(base, "hold", Aim(Fact.LASTS, base.learner))
    return replace(scenario, turns=0, script=tuple(table.moves[first:]))
