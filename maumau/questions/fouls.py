"""Who is punished, and with how many cards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from maumau.engine import Denounce, Foul, Round
from maumau.questions.base import (
    Form,
    Question,
    Reason,
    Reply,
    Step,
    first_difference,
    why_punished,
)
from maumau.questions.story import tell_earlier_shouts
from maumau.text import Words
from maumau.text.narration import tell_foul

_AMOUNTS = (1, 2, 3, 5, 6)


class Penalties(Question):
    kind = "penalties"

    def asks(self) -> Iterator[Step]:
        drawn = penalty_cards(self.round)
        yield self.seats(self.kind, Form.SEATS_OR_NOBODY, drawn)
        if drawn:
            [each] = set(drawn.values())
            yield _amount((str(each),))

    def pending(self, replies: Sequence[Reply]) -> Step | None:
        """The second step follows the learner's own pick, so that it tells nothing."""
        if not replies:
            return self.steps[0]
        if len(replies) > 1 or not replies[0]:
            return None
        return self.steps[1] if len(self.steps) > 1 else _amount(())

    def story(self, words: Words) -> list[str]:
        denounces = isinstance(self.round.moves[-1], Denounce)
        earlier = tell_earlier_shouts(words, self.round) if denounces else []
        return earlier + super().story(words)

    def conclusion(self, words: Words) -> str:
        drawn = penalty_cards(self.round)
        if not drawn:
            return self.say(words, "nobody")
        cards = words.cards(max(drawn.values()))
        return self.say(words, "answer", n=len(drawn), who=words.listed(drawn), cards=cards)

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        penalties = self.round.penalties
        if step.form is Form.OPTION:
            costs = [
                f"{tell_foul(words, p.foul)}: {words.cards(p.cards)}."
                for p in penalties
                if p.who == penalties[0].who
            ]
            text = self.say(words, "amount", said=reply[0], costs=" ".join(costs))
            return Reason(text, penalties[-1].rule)
        who = first_difference(step, reply)
        if who in step.key:
            return self._why(words, who)
        last = self.round.moves[-1]
        if isinstance(last, Denounce) and who in (last.who, last.target):
            good = penalties[-1].foul is Foul.MISSED_SHOUT
            cleared = self.say(words, "denouncer" if good else "accused", who=who)
            reason = self._why(words, penalties[-1].who)
            return Reason(f"{cleared} {reason.text}", reason.rule)
        acted = any(move.who == who for move in self.round.moves)
        return Reason(self.say(words, "no-foul" if acted else "bystander", who=who), self.rule)

    def _why(self, words: Words, who: str) -> Reason:
        table = self.round.rewound(0)
        for move in self.round.moves:
            reason = why_punished(words, table, move)
            table.apply(move)
            if reason and who in penalty_cards(table):
                return Reason(f"{self.say(words, 'punished', who=who)} {reason.text}", reason.rule)
        raise LookupError(who)


def penalty_cards(round_: Round) -> Counter[str]:
    drawn: Counter[str] = Counter()
    for penalty in round_.penalties:
        drawn[penalty.who] += penalty.cards
    return drawn


def _amount(key: Reply) -> Step:
    offered = sorted({*_AMOUNTS, *map(int, key)})
    return Step("penalties.how-many", Form.OPTION, tuple(map(str, offered)), key)
