"""Questions about what special cards do to the next players."""

from collections.abc import Iterator
from itertools import pairwise

from maumau.engine import Rule
from maumau.engine import events as ev
from maumau.questions.base import Form, Question, Reason, Reply, Step, why_punished
from maumau.text import Words
from maumau.text.narration import tell, tell_effect
from maumau.text.words import face


class Turn(Question):
    kind = "turn"

    def asks(self) -> Iterator[Step]:
        yield self.seats("turn", Form.SEAT, [self.round.turn])

    def conclusion(self, words: Words) -> str:
        return words("questions.turn.answer", who=self.round.turn)

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        phrase, rule = self._slip(reply[0])
        values = {"who": reply[0], "turn": self.round.turn, "top": face(self.round.top)}
        way = words.direction(self.round.clockwise)
        return Reason(words(f"questions.turn.{phrase}", direction=way, **values), rule)

    def _slip(self, picked: str) -> tuple[str, Rule]:
        if self.round.awaiting_call:
            return "must-call", Rule.CALLED_SUIT
        for event in reversed(self.round.events):
            match event:
                case ev.Penalty(who) if who == self.round.turn:
                    return "foul-keeps-turn", event.rule
                case ev.Penalty(who) if who == picked:
                    return "foul-takes-no-turn", event.rule
                case ev.Drew(who, rule=Rule.DRAWING) if who == self.round.turn:
                    return "only-drew", Rule.DRAWING
                case ev.Drew(who, rule=Rule.DEBT) if who == picked:
                    return "paid", Rule.DEBT
                case ev.Drew(who, rule=Rule.PREVIOUS_DRAWS) if who == picked:
                    return "hit", Rule.PREVIOUS_DRAWS
                case ev.Skipped(who) if who == picked:
                    return "skipped", Rule.SKIP
                case ev.Opened(who) if who == picked:
                    return "opened", Rule.OPENING_CARD
                case ev.Discarded(who) | ev.Passed(who) if who == picked:
                    return "has-played", self.rule
                case ev.Reversed():
                    return "reversed", Rule.REVERSE
                case ev.Discarded() | ev.Passed() | ev.Drew(rule=Rule.DEBT):
                    break
        return "not-next", self.rule


class Owed(Question):
    kind = "owed"

    def asks(self) -> Iterator[Step]:
        owed = self.round.owed
        slips = [self._top_alone(), 0] if owed else [self._highest()]
        yield self.numbers(self.kind, owed, slips, self.round.turn or "")

    def conclusion(self, words: Words) -> str:
        phrase = "answer" if self.round.owed else "nothing"
        return self.say(words, phrase, who=self.round.turn, cards=words.cards(self.round.owed))

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        round_, said = self.round, int(reply[0])
        if not round_.owed:
            settled = [e for e in round_.events if isinstance(e, ev.Cancelled | ev.Drew)]
            told = tell(words, settled[-1])
            return Reason(self.say(words, "settled", told=told, said=said), self.rule)
        if round_.penalties:
            punished = why_punished(words, round_.rewound(-1), round_.moves[-1])
            assert punished
            return Reason(f"{punished.text} {self.say(words, 'stands')}", Rule.DEBT)
        phrase = "top-alone" if said == self._top_alone() else "sum" if said else "not-settled"
        debts = [0, round_.start.owed, *self._debts()]
        parts = [str(b - a) for a, b in pairwise(debts) if b > a]
        values = {"said": said, "top": face(round_.top), "sum": " + ".join(parts)}
        return Reason(self.say(words, phrase, **values), self.rule)

    def _debts(self) -> list[int]:
        return [event.cards for event in self.round.events if isinstance(event, ev.Indebted)]

    def _highest(self) -> int:
        return max([self.round.start.owed, *self._debts()])

    def _top_alone(self) -> int:
        return self.round.rules.effect(self.round.top).cards


class Victim(Question):
    kind = "victim"

    def asks(self) -> Iterator[Step]:
        hit = [event for event in self.round.events if isinstance(event, ev.Drew | ev.Indebted)]
        yield self.seats(self.kind, Form.SEAT, [hit[-1].who])

    def conclusion(self, words: Words) -> str:
        effect = tell_effect(words, self.round.rules.effect(self.round.top))
        return f"{face(self.round.top)}: {effect}."

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        text = self.say(
            words,
            "after" if self.round.owed else "before",
            who=reply[0],
            victim=step.key[0],
            player=self.round.moves[-1].who,
            direction=words.direction(self.round.clockwise),
        )
        return Reason(text, self.rule)


class Reshuffle(Question):
    kind = "reshuffle"

    def asks(self) -> Iterator[Step]:
        left = len(self.round.stock)
        yield self.numbers(self.kind, left, [left + 1])

    def story(self, words: Words) -> list[str]:
        return [self.say(words, "story", n=len(self.before.pile) + 1), *super().story(words)]

    def conclusion(self, words: Words) -> str:
        return self.say(words, "answer", n=len(self.round.stock), top=face(self.round.top))

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        phrase = "too-many" if int(reply[0]) > len(self.round.stock) else "too-few"
        return Reason(self.say(words, phrase, said=reply[0], top=face(self.round.top)), self.rule)
