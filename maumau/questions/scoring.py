"""Questions about a round that has ended."""

from collections.abc import Iterator
from functools import cached_property

from maumau.engine import Match, Rank, Result, Rule, Scoring, count_hand
from maumau.engine.scoring import PLACE_POINTS
from maumau.questions.base import (
    Form,
    Place,
    Question,
    Reason,
    Reply,
    Step,
    first_difference,
)
from maumau.text import Words
from maumau.text.words import face

# What people take a card for when they count it wrongly.
_MISREADINGS = {
    "ace-high": {Rank.ACE: 11},
    "ace-ten": {Rank.ACE: 10},
    "courts": {Rank.JACK: 11, Rank.QUEEN: 12, Rank.KING: 13},
}


class Ended(Question):
    bare = True

    @cached_property
    def result(self) -> Result:
        assert self.round.result
        return self.round.result

    @property
    def losers(self) -> list[str]:
        return [name for name in self.round.players if name != self.result.winner]

    @property
    def score(self) -> tuple[Match, Match]:
        """The match before this round and after it."""
        assert self.match
        return self.match, self.match.after(self.result)

    def story(self, words: Words) -> list[str]:
        return [words("questions.ended", who=self.result.winner)]

    def places(self, words: Words) -> dict[str, Place]:
        hands = {who: Place(tuple(hand)) for who, hand in self.round.hands.items()}
        return hands | {self.result.winner: Place(note=words("questions.went-out"))}

    def sum_of(self, who: str) -> str:
        parts = [str(count_hand([card.rank])) for card in self.round.hands[who]]
        total = self.result.counts[who]
        return f"{' + '.join(parts)} = {total}" if len(parts) > 1 else str(total)


class Counts(Ended):
    kind = "counts"

    def asks(self) -> Iterator[Step]:
        for who in self.losers:
            slips = self.luck("slips", who).shuffled(self._slips(who))
            yield self.numbers(self.kind, self.result.counts[who], slips, who)

    def prompt(self, words: Words, step: Step) -> str:
        hand = " ".join(map(face, self.round.hands[step.about]))
        return f"{super().prompt(words, step)} {hand}"

    def conclusion(self, words: Words) -> str:
        return " ".join(f"{who}: {self.sum_of(who)}." for who in self.losers)

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        slip = self._slips(step.about).get(int(reply[0]), "other")
        text = self.say(words, slip, said=reply[0], who=step.about, sum=self.sum_of(step.about))
        return Reason(text, Rule.HAND_COUNT)

    def _slips(self, who: str) -> dict[int, str]:
        ranks = [card.rank for card in self.round.hands[who]]
        return {
            sum(values.get(rank) or count_hand([rank]) for rank in ranks): name
            for name, values in _MISREADINGS.items()
        }


class Points(Ended):
    kind = "points"

    def asks(self) -> Iterator[Step]:
        for prize in PLACE_POINTS:
            takers = [who for who, points in self.result.points.items() if points == prize]
            yield self.seats(self.kind, Form.SEATS, takers, str(prize))

    def conclusion(self, words: Words) -> str:
        points, counts = self.result.points, self.result.counts
        lines = [
            self.say(words, "line" if counts[who] else "winner", who=who, n=n, count=counts[who])
            for who, n in sorted(points.items(), key=lambda each: -each[1])
        ]
        return " ".join(lines)

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        who, places = first_difference(step, reply), self.result.places
        points, place = self.result.points[who], places[who]
        if not place:
            return Reason(self.say(words, "went-out", who=who, n=points), Rule.MATCH_FORMAT)
        rank = f"place.{min(place, len(PLACE_POINTS) + 1)}"
        text = self.say(words, rank, who=who, sum=self.sum_of(who), n=points)
        tied = [p for p in range(1, place + 1) if list(places.values()).count(p) > 1]
        if tied and points:
            return Reason(f"{text} {self.say(words, 'ties')}", Rule.EQUAL_HANDS)
        return Reason(text, Rule.MATCH_FORMAT)


class MatchWinner(Ended):
    kind = "match"

    def asks(self) -> Iterator[Step]:
        yield self.seats(self.kind, Form.SEAT_OR_NOBODY, [self.score[1].winner])

    def story(self, words: Words) -> list[str]:
        match = self.score[0]
        terms = self.say(words, "story", target=self._amount(words, match.target))
        return [*super().story(words), terms]

    def places(self, words: Words) -> dict[str, Place]:
        totals = self.score[0].totals
        return {
            who: Place(place.cards, self._amount(words, totals[who]))
            for who, place in super().places(words).items()
        }

    def conclusion(self, words: Words) -> str:
        match = self.score[1]
        totals = ", ".join(f"{who} {total}" for who, total in match.totals.items())
        return self.say(words, "answer" if match.winner else "open", who=match.winner, now=totals)

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        before, after = self.score
        who = (reply or step.key)[0]
        total, best = after.totals[who], max(after.totals.values())
        if not reply:
            phrase = "reached"
        elif total < after.target:
            phrase = "short"
        else:
            phrase = "level" if total == best else "behind"
        text = self.say(
            words,
            phrase,
            who=who,
            sum=f"{before.totals[who]} + {total - before.totals[who]} = {total}",
            target=self._amount(words, after.target),
        )
        return Reason(text, Rule.MATCH_END if phrase == "level" else self.rule)

    def _amount(self, words: Words, n: int) -> str:
        return self.say(words, "wins" if self.score[0].scoring is Scoring.WINS else "points", n=n)
