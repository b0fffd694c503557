"""What the other seats do next. They follow the script where they can, and are predictable."""

from collections import Counter
from typing import NamedTuple

from maumau.content.scenario import Scenario
from maumau.engine import Call, Denounce, Draw, Move, Pass, Play, Round, Shout, left_of

_TURN_MOVES = (Play, Draw, Pass, Call)


class Plan(NamedTuple):
    """A move, the places in the script still to come, and the move's own place if it has one."""

    move: Move
    left: tuple[int, ...]
    place: int | None = None


def next_move(scenario: Scenario, round_: Round, left: tuple[int, ...]) -> Plan | None:
    """None if the opponents have nothing to do before the learner moves."""
    learner, turn = scenario.learner, round_.turn
    if turn is None or (turn == learner and round_.awaiting_call):
        return None
    if round_.denounceable == learner:
        watcher = turn if turn != learner else left_of(round_.players, learner)
        return Plan(Denounce(watcher, learner), left)
    if scenario.turns == 0:
        return _as_written(scenario, round_, left)
    if left and _may_butt_in(scenario.script[left[0]], round_, learner):
        return Plan(scenario.script[left[0]], left[1:], left[0])
    return None if turn == learner else _take_turn(scenario, round_, left)


def shout_after(scenario: Scenario, round_: Round, plan: Plan) -> Plan | None:
    """The shout that goes with a discard just made, if its player remembers it."""
    shout = Shout(plan.move.who)
    if not isinstance(plan.move, Play) or round_.may_shout != shout.who:
        return None
    if plan.place is None:
        return Plan(shout, plan.left)
    following = plan.place + 1
    if following in plan.left and scenario.script[following] == shout:
        return Plan(shout, _without(plan.left, following), following)
    return None


def _as_written(scenario: Scenario, round_: Round, left: tuple[int, ...]) -> Plan | None:
    for n, place in enumerate(left):
        if round_.refusal(scenario.script[place]) is None:
            return Plan(scenario.script[place], left[n + 1 :], place)
    return None


def _may_butt_in(move: Move, round_: Round, learner: str) -> bool:
    if isinstance(move, _TURN_MOVES):
        return False
    return round_.turn != learner or move == Shout(round_.may_shout or "")


def _take_turn(scenario: Scenario, round_: Round, left: tuple[int, ...]) -> Plan:
    options, script = round_.options(), scenario.script
    who = options[0].who
    for place in left:
        if script[place].who == who and isinstance(script[place], _TURN_MOVES):
            if script[place] in options:
                return Plan(script[place], _without(left, place), place)
            # A call that the script leaves out is made up, and costs it no move.
            if not round_.awaiting_call:
                left = _without(left, *_run_of_moves(script, place))
            break
    if round_.awaiting_call:
        [(suit, _)] = Counter(card.suit for card in round_.hands[who]).most_common(1)
        return Plan(Call(who, suit), left)
    return Plan(options[0], left)


def _run_of_moves(script: tuple[Move, ...], first: int) -> range:
    """The places of a move and of what its player does straight after: a call, a shout, a pass."""
    end = first
    while end < len(script) and script[end].who == script[first].who:
        end += 1
    return range(first, end)


def _without(left: tuple[int, ...], *places: int) -> tuple[int, ...]:
    return tuple(place for place in left if place not in places)
