"""Why an attempt missed its goal, in words."""

from dataclasses import dataclass

from maumau.content.tasks import Aim, Fact
from maumau.engine import Card, Move, Round, Rule, Suit, View
from maumau.engine import events as ev
from maumau.text import Words
from maumau.text.narration import tell, why
from maumau.text.voice import Voice
from maumau.text.words import face
from maumau.training.learn.attempt import Attempt, Ending
from maumau.training.learn.goals import measure
from maumau.training.learn.solver import way_out

_ABOUT_THE_WINDOW = (Fact.CAUGHT, Fact.LAST_MOMENT, Fact.ESCAPES)


@dataclass(frozen=True, slots=True)
class Feedback:
    text: str
    rule: Rule | None


def why_missed(words: Words, attempt: Attempt) -> Feedback:
    outcome, scenario, round_ = attempt.outcome, attempt.scenario, attempt.round
    assert outcome is not None
    if penalty := outcome.penalty:
        before = round_.rewound(len(round_.moves) - 1)
        reason = why(words, View.of(before, scenario.learner), round_.moves[-1], penalty)
        cost = words("missed.cost", cards=words.cards(penalty.cards))
        return Feedback(f"{reason} {cost}", penalty.rule)
    aim = outcome.aim
    assert aim is not None
    events = _turning_point(attempt)
    if round_.winner and (won := ev.Won(round_.winner)) not in events:
        events.append(won)
    kind = "forbidden" if outcome.ending is Ending.FORBIDDEN else "unmet"
    text = f"{story(words, events, scenario.learner)} {_verdict(words, attempt, kind, aim)}"
    taught = next(iter(scenario.teaches), None)
    return Feedback(text.strip(), Rule.DEADLINE if aim.fact in _ABOUT_THE_WINDOW else taught)


def story(words: Words, events: list[ev.Event], you: str, most: int = 4) -> str:
    """The last few events that matter."""
    told = [event for event in events if not isinstance(event, ev.WindowOpened)]
    return " ".join(tell(words, event, you) for event in told[-most:])


def why_foul(words: Words, before: Round, move: Move, you: str) -> str:
    """Why `move` would be punished; nothing, if it would not."""
    for event in before.copy().apply(move):
        if isinstance(event, ev.Penalty):
            return why(words, View.of(before, you), move, event)
    return ""


def _turning_point(attempt: Attempt) -> list[ev.Event]:
    """What happened in the step after which the goal was out of reach."""
    trial, events = Attempt(attempt.scenario), list[ev.Event]()
    for step in attempt.steps:
        first = len(trial.round.events)
        trial.take(step)
        events = trial.round.events[first:] or events
        if trial.outcome or way_out(trial) is None:
            break
    return events


def _verdict(words: Words, attempt: Attempt, kind: str, aim: Aim) -> str:
    say = Voice(words, "missed", attempt.scenario.learner)
    if aim.fact is Fact.SUIT:
        return say(f"{kind}.suit", suit=words.suit(Suit(aim.subject)))
    if aim.fact is Fact.PLAYS:
        return say(f"{kind}.plays", card=face(Card.of(aim.subject)))
    found, key = measure(aim, attempt.evidence), f"{kind}.{aim.fact}"
    if aim.fact is Fact.LAST_MOMENT and kind == "unmet":
        caught = measure(Aim(Fact.CAUGHT, aim.subject), attempt.evidence)
        key = key if caught else "unmet.caught"
    elif (
        kind == "unmet"
        and found
        and aim.fact in (Fact.DISCARDS, Fact.DRAWS, Fact.OWES, Fact.PUNISHED)
    ):
        key += ".short"
    return say(key, aim.subject, n=aim.number, found=found, cards=words.cards(found))
