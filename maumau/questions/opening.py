"""Questions about how a match and a round begin."""

from collections.abc import Iterator

from maumau.engine import DECK, FACES, RULE_SETS, TABLE_SIZES, Rank, Rule, highest
from maumau.questions.base import (
    Form,
    Place,
    Question,
    Reason,
    Reply,
    Step,
    first_difference,
)
from maumau.questions.flow import Turn
from maumau.questions.scoring import Ended
from maumau.text import Words
from maumau.text.narration import tell
from maumau.text.words import face


class Starter(Question):
    kind = "starter"
    bare = True

    def asks(self) -> Iterator[Step]:
        yield self.seats(self.kind, Form.SEATS, highest(self.draws[-1]))

    def story(self, words: Words) -> list[str]:
        if len(self.draws) == 1:
            return [self.say(words, "story")]
        return [self.say(words, "again", who=words.listed(self.draws[-1]))]

    def places(self, words: Words) -> dict[str, Place]:
        return {
            who: Place(tuple(draw[who] for draw in self.draws if who in draw))
            for who in self.round.players
        }

    def conclusion(self, words: Words) -> str:
        best = self.steps[0].key
        return self.say(words, "answer", n=len(best), who=words.listed(best))

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        cards, who = self.draws[-1], first_difference(step, reply)
        best = cards[step.key[0]]
        if who not in cards:
            phrase = "out"
        elif who in step.key:
            phrase = "tied" if len(step.key) > 1 else "highest"
        else:
            phrase = "ace-high" if best.rank is Rank.ACE else "lower"
        card = face(cards.get(who, best))
        return Reason(self.say(words, phrase, who=who, card=card, best=face(best)), self.rule)


class FirstTurn(Turn):
    kind = "first-turn"
    bare = True

    def story(self, words: Words) -> list[str]:
        way = words.direction(self.round.start.clockwise)
        opener, top = self.round.start.opener, face(self.round.top)
        return [self.say(words, "story", who=opener, top=top, direction=way)]

    def places(self, words: Words) -> dict[str, Place]:
        return {self.round.start.opener or "": Place((self.round.top,))}

    def explanation(self, words: Words) -> list[str]:
        return [*(tell(words, event) for event in self.round.events), self.conclusion(words)]


class NextOpener(Ended):
    kind = "next-opener"

    def asks(self) -> Iterator[Step]:
        yield self.seats(self.kind, Form.SEAT, [self.score[1].opener])

    def story(self, words: Words) -> list[str]:
        return [self.say(words, "story", opener=self.score[0].opener, winner=self.result.winner)]

    def places(self, words: Words) -> dict[str, Place]:
        notes = {self.result.winner: "won", self.score[0].opener: "opened"}
        return {who: Place(note=self.say(words, note)) for who, note in notes.items()}

    def conclusion(self, words: Words) -> str:
        before, after = self.score
        return self.say(words, "answer", who=after.opener, opener=before.opener)

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        opener = self.score[0].opener
        phrase = {self.result.winner: "winner", opener: "same"}.get(reply[0], "other")
        return Reason(self.say(words, phrase, who=reply[0], opener=opener), self.rule)


class Setup(Question):
    """The size of the table, of the deal or of the stock, as its rule says."""

    kind = "setup"
    bare = True

    def asks(self) -> Iterator[Step]:
        seats, left = len(self.round.players), len(self.round.stock)
        if self.rule is Rule.DECKS:
            yield self.numbers("setup.stock", left, [left - len(FACES), left + 1])
        elif self.rule is Rule.DEAL:
            others = [seats * rules.hand_size for rules in RULE_SETS.values()]
            yield self.numbers("setup.dealt", self._dealt(), others)
        elif self.round.seed % 2:
            yield self.numbers("setup.join", max(TABLE_SIZES) - seats, [])
        else:
            yield self.numbers("setup.leave", seats - min(TABLE_SIZES), [])

    def story(self, words: Words) -> list[str]:
        return [self.say(words, "story", n=len(self.round.players))]

    def conclusion(self, words: Words) -> str:
        step = self.steps[0]
        return words(f"questions.{step.phrase}.answer", key=step.key[0], **self._figures())

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        said, figures = int(reply[0]), self._figures()
        text = words(
            f"questions.{step.phrase}.wrong",
            said=said,
            more=figures["seats"] + said,
            fewer=max(figures["seats"] - said, 0),
            total=said + figures["dealt"] + 1,
            **figures,
        )
        return Reason(text, self.rule)

    def _dealt(self) -> int:
        return sum(map(len, self.round.start.hands.values()))

    def _figures(self) -> dict[str, int]:
        return {
            "seats": len(self.round.players),
            "least": min(TABLE_SIZES),
            "most": max(TABLE_SIZES),
            "each": self.round.rules.hand_size,
            "dealt": self._dealt(),
            "deck": len(DECK),
        }
