"""Questions about shouting and denouncing."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from maumau.engine import Call, Denounce, Foul, Round, Rule, Shout
from maumau.engine import events as ev
from maumau.questions.base import Form, Question, Reason, Reply, Step, why_punished
from maumau.questions.story import tell_earlier_shouts
from maumau.text import Words


class Denounceable(Question):
    kind = "denounceable"
    about_shouts = True

    def asks(self) -> Iterator[Step]:
        others = tuple(name for name in self.round.players if name != self.you)
        silent = self.round.denounceable
        yield Step(self.kind, Form.SEAT_OR_NOBODY, others, (silent,) if silent else ())

    def conclusion(self, words: Words) -> str:
        silent = self.round.denounceable
        return self.say(words, "answer" if silent else "nobody", who=silent, turn=self.round.turn)

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        # Nobody picked: the denunciation that was passed up shows why it would have held.
        punished = why_punished(words, self.round, Denounce(self.you, (reply or step.key)[0]))
        assert punished
        if reply:
            return Reason(punished.text, self.rule)
        match self.round.events[-1]:
            case ev.Drew(rule=Rule.DRAWING):
                phrase = "after-draw"
            case ev.Penalty():
                phrase = "after-foul"
            case ev.Skipped():
                phrase = "after-skip"
            case ev.Called():
                phrase = "after-call"
            case _ if any(isinstance(move, Shout) for move in self.round.moves[-2:]):
                phrase = "shout-in-vain"
            case _:
                phrase = "silent"
        return Reason(self.say(words, phrase, who=step.key[0], turn=self.round.turn), self.rule)


class MustShout(Question):
    kind = "shout"
    personal = True

    def asks(self) -> Iterator[Step]:
        if self.round.may_shout == self.you:
            key = "now"
        elif len(self.round.hands[self.you]) > 1:
            key = "not-yet"
        else:
            key = "done" if ev.Shouted(self.you, counts=True) in self.round.events else "too-late"
        yield Step(self.kind, Form.OPTION, ("now", "not-yet", "done", "too-late"), (key,))

    def conclusion(self, words: Words) -> str:
        return self.say(words, f"{self.steps[0].key[0]}.answer")

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        held = len(self.round.hands[self.you])
        if step.key == ("not-yet",):
            phrase = "too-many"
        elif reply == ("done",):
            in_vain = ev.Shouted(self.you, counts=False) in self.round.events
            phrase = "in-vain" if in_vain else "never-shouted"
        elif reply == ("not-yet",):
            phrase = "one-card"
        elif step.key == ("done",):
            phrase = "once"
        else:
            phrase = "in-time" if step.key == ("now",) else "out-of-time"
        return Reason(self.say(words, phrase, cards=words.cards(held)), self.rule)


_VERDICTS = {
    Foul.MISSED_SHOUT: "good",
    Foul.WRONG_DENUNCIATION: "mistaken",
    Foul.LATE_DENUNCIATION: "late",
}


class Verdict(Question):
    kind = "verdict"
    about_shouts = True

    def asks(self) -> Iterator[Step]:
        key = _VERDICTS[self.round.penalties[-1].foul]
        yield Step(self.kind, Form.OPTION, tuple(_VERDICTS.values()), (key,))

    def conclusion(self, words: Words) -> str:
        return self.say(words, f"{self.steps[0].key[0]}.answer")

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        punished = why_punished(words, self.round.rewound(-1), self.round.moves[-1])
        assert punished
        return Reason(f"{self.say(words, f'{reply[0]}.means')} {punished.text}", self.rule)


class Drill(Question):
    """The table plays on. The reply is whom the learner denounced, and after how many moves."""

    kind = "drill"

    @cached_property
    def stops(self) -> tuple[int, ...]:
        """Where the table rests. A call and a shout come in one breath with their discard."""
        moves = self.round.moves
        rests = [n for n, move in enumerate(moves) if not isinstance(move, Call | Shout)]
        return (*rests, len(moves))

    @cached_property
    def window(self) -> dict[int, str]:
        """The stops at which somebody can be denounced, and who."""
        table, found = self.round.rewound(0), {}
        for made, move in enumerate(self.round.moves, start=1):
            table.apply(move)
            if table.denounceable and made in self.stops:
                found[made] = table.denounceable
        return found

    def stop_from(self, seen: int) -> int:
        return next((stop for stop in self.stops if stop >= seen), self.stops[-1])

    def asks(self) -> Iterator[Step]:
        others = tuple(name for name in self.round.players if name != self.you)
        first = [(who, str(stop)) for stop, who in self.window.items()]
        yield Step(self.kind, Form.MOMENT, others, first[0] if first else ())

    def accepts(self, step: Step, reply: Reply) -> bool:
        if not reply:
            return not self.window
        return self.window.get(self._moment(reply)) == reply[0]

    def story(self, words: Words) -> list[str]:
        return tell_earlier_shouts(words, self.round)

    def explanation(self, words: Words) -> list[str]:
        return [self.conclusion(words)]

    def conclusion(self, words: Words) -> str:
        key = self.steps[0].key
        return self.say(words, "answer", who=key[0]) if key else self.say(words, "nobody")

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        if not reply:
            return Reason(self.say(words, "escaped", who=step.key[0]), Rule.DENUNCIATION)
        seen = self.round.rewound(self._moment(reply))
        punished = why_punished(words, seen, Denounce(self.you, reply[0]))
        assert punished
        return punished

    def aftermath(self, replies: Sequence[Reply]) -> Round:
        if not replies[0]:
            return self.round
        seen = self.round.rewound(self._moment(replies[0]))
        seen.apply(Denounce(self.you, replies[0][0]))
        return seen

    def _moment(self, reply: Sequence[str]) -> int:
        return next((stop for stop in self.stops if str(stop) == reply[1]), 0)
