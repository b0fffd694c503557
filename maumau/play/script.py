"""Seats that follow written moves where they can, and are predictable where they cannot."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from maumau.engine import Call, Denounce, Draw, Move, Pass, Play, Round, Shout, left_of

_TURN_MOVES = (Play, Draw, Pass, Call)


class Plan(NamedTuple):
    """A move, its place in the script if it has one, and the places that it gives up."""

    move: Move
    place: int | None = None
    dropped: range = range(0)


@dataclass(frozen=True, slots=True)
class Script:
    """The driver of every seat but that of `learner`, whose silence it always denounces."""

    learner: str
    moves: tuple[Move, ...]
    as_written: bool = False
    """The learner only watches, so the script has every move and none is made up."""
    shouts_apart: bool = False
    """A written shout is a step of its own, rather than one breath with its discard."""
    followed: tuple[tuple[int, Plan], ...] = field(default=(), repr=False)
    """The plans carried out, each with the number of its move in the round."""

    @property
    def played(self) -> list[int]:
        """The places of the written moves that were made."""
        return [plan.place for _, plan in self.followed if plan.place is not None]

    @property
    def left(self) -> list[int]:
        """The places still to come."""
        gone = {place for _, plan in self.followed for place in (plan.place, *plan.dropped)}
        return [place for place in range(len(self.moves)) if place not in gone]

    def rewound(self, moves: int) -> "Script":
        return replace(self, followed=tuple(each for each in self.followed if each[0] < moves))

    def plan(self, round_: Round) -> Plan | None:
        """None if the script has nothing to do before the learner moves."""
        learner, turn, left = self.learner, round_.turn, self.left
        if turn is None or (turn == learner and round_.awaiting_call):
            return None
        if round_.denounceable == learner:
            watcher = turn if turn != learner else left_of(round_.players, learner)
            return Plan(Denounce(watcher, learner))
        if self.as_written:
            possible = (place for place in left if round_.refusal(self.moves[place]) is None)
            return next((Plan(self.moves[n], n, range(n)) for n in possible), None)
        if left and self._may_butt_in(self.moves[left[0]], round_):
            return Plan(self.moves[left[0]], left[0])
        return None if turn == learner else self._take_turn(round_)

    def step(self, round_: Round) -> "tuple[list[Move], Script]":
        """The next move, with the shout that goes with it, and the script after them."""
        if (plan := self.plan(round_)) is None:
            return [], self
        trial = round_.copy()
        trial.apply(plan.move)
        plans = [plan]
        if isinstance(plan.move, Play) and trial.may_shout == plan.move.who:
            plans += self._shout_after(plan)
        followed = (*self.followed, *enumerate(plans, len(round_.moves)))
        return [each.move for each in plans], replace(self, followed=followed)

    def _shout_after(self, discard: Plan) -> list[Plan]:
        shout = Shout(discard.move.who)
        if discard.place is None:
            return [Plan(shout)]
        place = discard.place + 1
        written = place in self.left and self.moves[place] == shout
        return [Plan(shout, place)] if written and not self.shouts_apart else []

    def _may_butt_in(self, move: Move, round_: Round) -> bool:
        if isinstance(move, _TURN_MOVES):
            return False
        return round_.turn != self.learner or move == Shout(round_.may_shout or "")

    def _take_turn(self, round_: Round) -> Plan:
        options, dropped = round_.options(), range(0)
        who = options[0].who
        for place in self.left:
            if self.moves[place].who == who and isinstance(self.moves[place], _TURN_MOVES):
                if self.moves[place] in options:
                    return Plan(self.moves[place], place)
                dropped = self._run_from(place)
                break
        if round_.awaiting_call:  # A call that the script leaves out costs it no move.
            [(suit, _)] = Counter(card.suit for card in round_.hands[who]).most_common(1)
            return Plan(Call(who, suit))
        return Plan(options[0], dropped=dropped)

    def _run_from(self, first: int) -> range:
        """The places of a move and of what its player does straight after: a call, a shout."""
        end = first
        while end < len(self.moves) and self.moves[end].who == self.moves[first].who:
            end += 1
        return range(first, end)
