"""Nudging the bots so that the best of the game comes up. None of them sees another hand."""

from dataclasses import replace
from enum import StrEnum

from maumau.bots.characters import Character, Difficulty
from maumau.engine import Foul, Match, Round, Scoring
from maumau.engine import events as ev
from maumau.engine.scoring import WINNER_POINTS
from maumau.play.guest import GUEST

_FIRST_SILENCE = {Difficulty.EASY: 1.0, Difficulty.NORMAL: 0.98, Difficulty.HARD: 0.0}
"""The least chance that a bot forgets to shout, until one has in this round."""

_PATIENCE = 60
"""For how many moves bots hold off going out, unless it is a longer match's last chance."""


class First(StrEnum):
    """What a first match is staged to hold."""

    CATCH = "catch"
    DEBT = "debt"
    SHOUT = "shout"


def met(round_: Round) -> set[First]:
    """What the learner has met in this round: a catch made, a debt faced, a shout fallen due."""
    debts = (event.who for event in round_.events if isinstance(event, ev.Indebted))
    catches = (e.move.who for e in round_.log for p in e.penalties if p.foul is Foul.MISSED_SHOUT)
    found = {First.CATCH: catches, First.DEBT: debts, First.SHOUT: round_.windows}
    return {first for first, players in found.items() if GUEST in players}


def directed(
    bots: dict[str, Character],
    round_: Round,
    difficulty: Difficulty,
    firsts: frozenset[First],
    before: Match,
) -> dict[str, Character]:
    """The bots as they behave at this position, with `firsts` unmet when the round began."""
    wanted = firsts and firsts - met(round_)
    patient = len(round_.log) < _PATIENCE or (bool(before.results) and _may_be_the_last(before))
    for_learner = First.CATCH in wanted and round_.denounceable in bots
    if First.CATCH in wanted:
        forgets = 1.0
    else:
        forgets = 0.0 if _a_bot_was_silent(round_) else _FIRST_SILENCE[difficulty]
    return {
        seat: replace(
            bot,
            habits=replace(
                bot.habits,
                forgets=max(bot.habits.forgets, forgets),
                watches=0 if for_learner else bot.habits.watches,
            ),
            holds_back=patient and bool(wanted - {First.CATCH}),
            picks_on=GUEST if First.DEBT in wanted else None,
        )
        for seat, bot in bots.items()
    }


def _may_be_the_last(match: Match) -> bool:
    prize = WINNER_POINTS if match.scoring is Scoring.POINTS else 1
    return max(match.totals.values()) + prize >= match.target


def _a_bot_was_silent(round_: Round) -> bool:
    for event in round_.events:
        match event:
            case ev.WindowShut(who) | ev.Penalty(who, Foul.MISSED_SHOUT) if who != GUEST:
                return True
    return False
