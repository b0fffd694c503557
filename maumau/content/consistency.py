"""Whether the keys of a scenario make sense together, so that it can be played."""

from functools import partial

from maumau.content.notation import write_move
from maumau.content.scenario import Scenario
from maumau.content.tasks import (
    NEEDS_MATCH,
    NEEDS_OPENER,
    NEEDS_RESULT,
    NEEDS_SCRIPT,
    Fact,
    Topic,
)
from maumau.engine import Move, Refusal, Round, SetupError
from maumau.text.narration import tell_refusal

_GOAL_KEYS = ("avoid", "turns", "pace", "captions", "replies")


def require_fit(scenario: Scenario) -> None:
    """Raise `ContentError` at the first key that does not fit."""
    if bool(scenario.goal) == (scenario.ask is not None):
        raise scenario.error("ask", "one-of", first="goal", second="ask")
    try:
        round_ = scenario.round()
    except SetupError as error:
        raise scenario.error("table", "not-under-these-rules") from error
    if scenario.ask is None:
        _fit_goal(scenario, round_)
    else:
        _fit_question(scenario, scenario.ask.topic, round_)


def _fit_goal(scenario: Scenario, round_: Round) -> None:
    if round_.winner is not None:
        raise scenario.error("goal", "round-over")
    if any(move.who == scenario.learner for move in scenario.script):
        raise scenario.error("script", "learner-in-script")
    if scenario.captions and len(scenario.captions) != len(scenario.script):
        raise scenario.error("captions", "caption-count", n=len(scenario.script))
    if not scenario.replies and any(aim.fact is Fact.REPLIES for aim in scenario.goal):
        raise scenario.error("goal", "needs-key", what=Fact.REPLIES, key="replies")
    for move in scenario.script:
        if scenario.turns == 0 or round_.refusal(move) is Refusal.UNKNOWN_PLAYER:
            _play(scenario, round_, move)


def _fit_question(scenario: Scenario, topic: Topic, round_: Round) -> None:
    for key in _GOAL_KEYS:
        if key in scenario.lines:
            raise scenario.error(key, "only-with-goal", key=key)
    needs = {
        "script": topic in NEEDS_SCRIPT and not scenario.script,
        "match": topic in NEEDS_MATCH and not scenario.match,
        "opener": topic in NEEDS_OPENER and not (scenario.match or scenario.record.start.opener),
        "draws": topic is Topic.STARTER and not scenario.draws,
    }
    for key, missing in needs.items():
        if missing:
            raise scenario.error("ask", "needs-key", what=topic, key=key)
    hand = list(round_.hands[scenario.learner])
    for move in scenario.script:
        _play(scenario, round_, move)
    if topic in NEEDS_RESULT and round_.winner is None:
        raise scenario.error("ask", "round-not-over", topic=topic)
    if topic in (Topic.TURN, Topic.DENUNCIATION, Topic.SUIT) and round_.winner is not None:
        raise scenario.error("ask", "round-over")
    if topic is Topic.SUIT and round_.awaiting_call:
        raise scenario.error("ask", "call-awaited")
    if topic is Topic.PLAYABLE:
        if round_.turn != scenario.learner or round_.awaiting_call:
            raise scenario.error("ask", "not-learners-turn")
        if round_.hands[scenario.learner] != hand:
            raise scenario.error("script", "hand-changes")


def _play(scenario: Scenario, round_: Round, move: Move) -> None:
    if reason := round_.refusal(move):
        why = partial(tell_refusal, reason=reason)
        raise scenario.error("script", "script-refused", text=write_move(move), why=why)
    round_.apply(move)
