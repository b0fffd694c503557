"""The questions of scenarios, answered by the engine. An answer is a tuple of texts."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import assert_never

from maumau.content.scenario import Scenario
from maumau.content.tasks import Ask, Form, Topic
from maumau.engine import (
    DECK,
    TABLE_SIZES,
    Denounce,
    Foul,
    Match,
    Result,
    Round,
    Suit,
    count_hand,
    highest,
    left_of,
)
from maumau.engine import events as ev

Answer = tuple[str, ...]

_NUMBER = re.compile("0|[1-9][0-9]{0,5}")

VERDICTS = (Foul.MISSED_SHOUT, Foul.WRONG_DENUNCIATION, Foul.LATE_DENUNCIATION)


@dataclass(frozen=True)
class ScenarioQuestion:
    scenario: Scenario
    ask: Ask

    @cached_property
    def before(self) -> Round:
        """The table that the learner looks at."""
        return self.scenario.round()

    @cached_property
    def after(self) -> Round:
        """The table that the question is about: the script has been played."""
        round_ = self.before.copy()
        for move in self.scenario.script:
            round_.apply(move)
        return round_

    @property
    def events(self) -> list[ev.Event]:
        return self.after.events[len(self.before.events) :]

    @property
    def result(self) -> Result:
        assert self.after.result is not None
        return self.after.result

    @property
    def match(self) -> Match:
        """The match, with the round on the table if that has ended."""
        match = self.scenario.match
        assert match is not None
        ended = self.after.result is not None and match.winner is None
        return match.after(self.result) if ended else match

    @property
    def opener(self) -> str:
        """Who opened the round on the table."""
        scenario = self.scenario
        return scenario.match.opener if scenario.match else scenario.record.start.opener or ""

    @property
    def denunciation(self) -> Denounce:
        """The learner denounces the subject; if that is the learner, a neighbour does."""
        target, learner = self.ask.subject, self.scenario.learner
        return Denounce(
            left_of(self.after.players, target) if target == learner else learner, target
        )

    @property
    def choices(self) -> Answer:
        """What can be picked. A number has no list."""
        match self.ask.topic.form:
            case Form.CARDS:
                return _texts(dict.fromkeys(self.before.hands[self.scenario.learner]))
            case Form.ORDER:
                return tuple(name for name in self.before.players if name != self.result.winner)
            case Form.CHOICE:
                return _texts(Suit if self.ask.topic is Topic.SUIT else VERDICTS)
            case Form.NUMBER:
                return ()
        return self.before.players

    @property
    def allows_none(self) -> bool:
        """Whether "none" or "nobody" is on offer. It depends on the topic, never on the answer."""
        certain = (Topic.TURN, Topic.STARTER, Topic.FIRST_DEALT, Topic.NEXT_OPENER)
        picks = self.ask.topic.form in (Form.CARDS, Form.SEAT, Form.SEATS)
        return picks and self.ask.topic not in certain

    @cached_property
    def truth(self) -> Answer:
        """A right answer. Only a ranking with equal hands has more than one."""
        found = self._truth()
        return _texts([found] if isinstance(found, (str, int)) else found or ())

    def offers(self, answer: Answer) -> bool:
        """Whether `answer` has the shape of an answer, right or wrong."""
        form = self.ask.topic.form
        if form is Form.NUMBER:
            return len(answer) == 1 and bool(_NUMBER.fullmatch(answer[0]))
        if form is Form.ORDER:
            return sorted(answer) == sorted(self.choices)
        if not answer:
            return self.allows_none
        several = form in (Form.CARDS, Form.SEATS)
        return set(answer) <= set(self.choices) and (several or len(answer) == 1)

    def accepts(self, answer: Answer) -> bool:
        if self.ask.topic.form is not Form.ORDER:
            return set(answer) == set(self.truth)
        if sorted(answer) != sorted(self.truth):
            return False
        places = [self.result.places[name] for name in answer]
        return places == sorted(places)

    def _truth(self) -> Iterable[object] | str | int | None:
        round_, who = self.after, self.ask.subject
        penalties = [event for event in self.events if isinstance(event, ev.Penalty)]
        match self.ask.topic:
            case Topic.PLAYABLE:
                return round_.playable
            case Topic.TURN:
                return round_.turn
            case Topic.DENOUNCEABLE:
                return round_.denounceable
            case Topic.PUNISHED:
                return dict.fromkeys(penalty.who for penalty in penalties)
            case Topic.DRAWS:
                gains = (each for each in self.events if isinstance(each, (ev.Drew, ev.Penalty)))
                return dict.fromkeys(gain.who for gain in gains if gain.cards)
            case Topic.STARTER:
                return highest(self.scenario.draws[-1])
            case Topic.FIRST_DEALT | Topic.NEXT_OPENER:
                return left_of(round_.players, self.opener)
            case Topic.MATCH_WINNER:
                return self.match.winner
            case Topic.SCORES:
                return [name for name, points in self.result.points.items() if str(points) == who]
            case Topic.RANKING:
                return sorted(self.choices, key=self.result.places.__getitem__)
            case Topic.COUNT:
                return count_hand(card.rank for card in round_.hands[who])
            case Topic.POINTS:
                return self.result.points[who]
            case Topic.TOTAL:
                return self.match.totals[who]
            case Topic.OWED:
                return round_.owed
            case Topic.PENALTY:
                return sum(penalty.cards for penalty in penalties if penalty.who == who)
            case Topic.CARDS:
                return len(round_.hands[who])
            case Topic.STOCK:
                return len(round_.stock)
            case Topic.HAND_SIZE:
                return round_.rules.hand_size
            case Topic.DECK:
                return len(DECK)
            case Topic.COPIES:
                return Counter(DECK)[round_.top]
            case Topic.FEWEST_PLAYERS:
                return min(TABLE_SIZES)
            case Topic.MOST_PLAYERS:
                return max(TABLE_SIZES)
            case Topic.TARGET:
                return self.match.target
            case Topic.SUIT:
                return round_.suit
            case Topic.DENUNCIATION:
                trial = round_.copy()
                trial.apply(self.denunciation)
                return trial.penalties[-1].foul
            case _:
                assert_never(self.ask.topic)


def _texts(values: Iterable[object]) -> Answer:
    return tuple(map(str, values))
