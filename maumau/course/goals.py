"""Whether a test of a goal holds. Each one reads the engine's state or its events."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from maumau.content.tasks import Aim, Fact
from maumau.engine import Foul, Round, count_hand
from maumau.engine import events as ev


@dataclass(frozen=True, slots=True)
class Evidence:
    """A round, what happened in it since the task started, and what only the attempt knows."""

    round: Round
    learner: str
    events: Sequence[ev.Event]
    over: bool
    replied: bool
    caught_last: frozenset[str]


def holds(aim: Aim, evidence: Evidence) -> bool:
    found = measure(aim, evidence)
    return found <= aim.number if aim.fact in (Fact.HOLDS, Fact.COUNTS) else found >= aim.number


def measure(aim: Aim, evidence: Evidence) -> int:
    """How far the aim's player has got: cards, points or times, with 1 for yes."""
    round_, who = evidence.round, aim.subject
    match aim.fact:
        case Fact.WINS:
            return round_.winner == who
        case Fact.TURN:
            return round_.turn == who
        case Fact.SUIT:
            return round_.suit == who
        case Fact.PLAYS:
            discards = (event for event in evidence.events if isinstance(event, ev.Discarded))
            return any(each.who == evidence.learner and str(each.card) == who for each in discards)
        case Fact.CAN_PLAY | Fact.STUCK:
            fitting = round_.rules.fitting(round_.top, round_.called, round_.owed)
            stuck = fitting.isdisjoint(round_.hands[who])
            return round_.suit is not None and stuck == (aim.fact is Fact.STUCK)
        case Fact.HOLDS:
            return len(round_.hands[who])
        case Fact.COUNTS:
            return count_hand(card.rank for card in round_.hands[who])
        case Fact.POINTS:
            return result.points[who] if (result := round_.result) else 0
        case Fact.REPLIES:
            return evidence.replied
        case Fact.LASTS:
            return evidence.over and round_.winner in (None, who)
        case Fact.LAST_MOMENT:
            return who in evidence.caught_last
        case Fact.OWES:
            debts = (event for event in evidence.events if isinstance(event, ev.Indebted))
            return max((debt.cards for debt in debts if debt.who == who), default=0)
        case Fact.REVERSES:
            return _reversals(evidence.events, who)
        case (
            Fact.DISCARDS
            | Fact.DRAWS
            | Fact.PASSES
            | Fact.CALLS
            | Fact.SHOUTS
            | Fact.SKIPPED
            | Fact.CANCELS
            | Fact.CAUGHT
            | Fact.ESCAPES
            | Fact.PUNISHED
        ):
            return sum(_worth(event, aim) for event in evidence.events)
        case _:
            assert_never(aim.fact)


def _worth(event: ev.Event, aim: Aim) -> int:
    """What one event adds to a tally."""
    match aim.fact, event:
        case (
            (Fact.DISCARDS, ev.Discarded(who))
            | (Fact.PASSES, ev.Passed(who))
            | (Fact.CALLS, ev.Called(who))
            | (Fact.SHOUTS, ev.Shouted(who, True))
            | (Fact.SKIPPED, ev.Skipped(who))
            | (Fact.CANCELS, ev.Cancelled(who))
            | (Fact.CAUGHT, ev.Penalty(who, Foul.MISSED_SHOUT))
            | (Fact.ESCAPES, ev.WindowShut(who))
        ):
            return who == aim.subject
        case (Fact.DRAWS, ev.Drew(who, cards)) | (Fact.PUNISHED, ev.Penalty(who, _, cards)):
            # A draw from an empty stock is still a draw.
            return max(cards, 1) if who == aim.subject else 0
    return 0


def _reversals(events: Sequence[ev.Event], who: str) -> int:
    times, discarder = 0, None
    for event in events:
        if isinstance(event, ev.Discarded):
            discarder = event.who
        times += isinstance(event, ev.Reversed) and discarder == who
    return times
