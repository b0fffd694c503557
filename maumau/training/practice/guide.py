"""What a move would cost, and what a move did cost. The engine is asked on a copy."""

from typing import NamedTuple

from maumau.engine import Denounce, Draw, Move, Play, Round, Shout, View
from maumau.engine import events as ev


class Verdict(NamedTuple):
    """A `move`, its `penalty`, and what the learner could see just before."""

    before: View
    move: Move
    penalty: ev.Penalty


def risks(round_: Round, learner: str) -> list[Verdict]:
    """Every move at the table for which the learner would be punished."""
    view = View.of(round_, learner)
    moves: list[Move] = [
        *(Play(learner, card) for card in dict.fromkeys(view.hand)),
        Draw(learner),
        Shout(learner),
        *(Denounce(learner, name) for name in round_.players),
    ]
    return [
        Verdict(view, move, event)
        for move in moves
        if move not in view.options and not round_.refusal(move)
        for event in round_.copy().apply(move)
        if isinstance(event, ev.Penalty) and event.who == learner
    ]


def last_verdict(round_: Round, learner: str) -> Verdict | None:
    """The latest penalty since the learner's last clean move; their own comes before a bot's."""
    for event in reversed(round_.events):
        if isinstance(event, ev.Penalty):
            break
        if isinstance(event, ev.Discarded | ev.Passed) and event.who == learner:
            return None  # The usual case, which needs no replay.
    trial, verdict = round_.rewound(0), None
    for number, move in enumerate(round_.moves):
        events = trial.apply(move)
        penalties = [event for event in events if isinstance(event, ev.Penalty)]
        if own := [penalty for penalty in penalties if penalty.who == learner]:
            verdict = number, own[0]
        elif move.who == learner:
            verdict = (number, penalties[0]) if penalties else None
        elif penalties and not (verdict and verdict[1].who == learner):
            verdict = number, penalties[0]
    if verdict is None:
        return None
    number, penalty = verdict
    return Verdict(View.of(round_.rewound(number), learner), round_.moves[number], penalty)
