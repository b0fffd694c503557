"""Why an attempt missed its goal, in words."""

from dataclasses import dataclass

from maumau.content.tasks import Aim, Fact
from maumau.course.attempt import Attempt, Ending
from maumau.course.goals import measure
from maumau.course.solver import way_out
from maumau.engine import Card, Pass, Rule, Suit
from maumau.engine import events as ev
from maumau.play.offences import offences_at
from maumau.text import Words
from maumau.text.narration import tell, why
from maumau.text.voice import Voice
from maumau.text.words import face

_ABOUT_THE_WINDOW = (Fact.CAUGHT, Fact.LAST_MOMENT, Fact.ESCAPES)


@dataclass(frozen=True, slots=True)
class Feedback:
    text: str
    rule: Rule | None


def why_missed(words: Words, attempt: Attempt) -> Feedback:
    outcome, scenario, round_ = attempt.outcome, attempt.scenario, attempt.round
    assert outcome is not None
    if penalty := outcome.penalty:
        fouls = offences_at(round_, len(round_.moves) - 1, scenario.learner)
        reason = why(words, *next(foul for foul in fouls if foul.penalty == penalty))
        cost = words("missed.cost", cards=words.cards(penalty.cards))
        return Feedback(f"{reason} {cost}", penalty.rule)
    aim = outcome.aim
    assert aim is not None
    kind = "forbidden" if outcome.ending is Ending.FORBIDDEN else "unmet"
    text = f"{_turning_point(words, attempt)} {_verdict(words, attempt, kind, aim)}"
    taught = next(iter(scenario.teaches), None)
    return Feedback(text.strip(), Rule.DEADLINE if aim.fact in _ABOUT_THE_WINDOW else taught)


def story(words: Words, events: list[ev.Event], you: str, most: int = 4) -> str:
    """The last few events that matter."""
    told = [event for event in events if not isinstance(event, ev.WindowOpened)]
    return " ".join(tell(words, event, you) for event in told[-most:])


def _turning_point(words: Words, attempt: Attempt) -> str:
    """What happened in the step that put the goal out of reach, and who then went out."""
    trial, you, told = Attempt(attempt.scenario), attempt.scenario.learner, ""
    for step in attempt.steps:
        first, could_discard = len(trial.round.events), bool(trial.round.playable)
        trial.take(step)
        told = story(words, trial.round.events[first:], you) or told
        if could_discard and isinstance(step, Pass):
            told = words("missed.passed-needlessly")
        if trial.outcome or way_out(trial) is None:
            break
    if len(trial.round.moves) == len(attempt.round.moves):
        return told
    winner = attempt.round.winner
    ending = tell(words, ev.Won(winner), you) if winner else ""
    return f"{words('missed.turning-point', story=told)} {ending}".strip()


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
