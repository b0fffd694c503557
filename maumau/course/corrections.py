"""Why one answer to a scenario's question is wrong, in words."""

from itertools import pairwise

from maumau.content.tasks import Topic
from maumau.course.answers import Answer, ScenarioQuestion
from maumau.course.feedback import Feedback, story, why_foul
from maumau.engine import Card, Denounce, Play, Rule, View, count_hand, left_of
from maumau.engine import events as ev
from maumau.text import Words
from maumau.text.reasons import why_it_fits
from maumau.text.rulebook import entry
from maumau.text.voice import Voice
from maumau.text.words import face

_RULES = {
    Topic.STARTER: Rule.STARTER_DRAW,
    Topic.FIRST_DEALT: Rule.DEAL,
    Topic.NEXT_OPENER: Rule.NEXT_OPENER,
    Topic.COUNT: Rule.HAND_COUNT,
    Topic.RANKING: Rule.HAND_COUNT,
    Topic.HAND_SIZE: Rule.DEAL,
    Topic.DECK: Rule.DECKS,
    Topic.COPIES: Rule.DECKS,
    Topic.FEWEST_PLAYERS: Rule.PLAYERS,
    Topic.MOST_PLAYERS: Rule.PLAYERS,
}


def why_wrong(words: Words, question: ScenarioQuestion, answer: Answer) -> Feedback:
    rule = _RULES.get(question.ask.topic, next(iter(question.scenario.teaches), None))
    return Feedback(_Correction(words, question, answer).text().strip(), rule)


class _Correction:
    def __init__(self, words: Words, question: ScenarioQuestion, answer: Answer) -> None:
        self.words, self.question, self.answer = words, question, answer
        self.you, self.round = question.scenario.learner, question.after
        self.say = Voice(words, "missed", self.you)
        self.extra = next((pick for pick in answer if pick not in question.truth), None)
        self.left_out = next((pick for pick in question.truth if pick not in answer), "")

    def text(self) -> str:
        question, say, subject = self.question, self.say, self.question.ask.subject
        match question.ask.topic:
            case Topic.PLAYABLE:
                return self._card()
            case Topic.DENOUNCEABLE:
                return self._silence()
            case Topic.DENUNCIATION:
                return self._verdict(question.denunciation)
            case Topic.PUNISHED | Topic.DRAWS:
                spared = say(f"spared.{question.ask.topic}", self.extra) if self.extra else ""
                return f"{spared} {self._gains(None if self.extra else self.left_out)}"
            case Topic.PENALTY:
                gains = self._gains(subject) or say("spared.punished", subject)
                return f"{self._off()} {gains}"
            case Topic.STARTER:
                return self._starter()
            case Topic.FIRST_DEALT | Topic.NEXT_OPENER:
                return self._neighbour()
            case Topic.MATCH_WINNER:
                return self._match_winner()
            case Topic.SCORES:
                return self._place(self.extra or self.left_out)
            case Topic.POINTS:
                return f"{self._off()} {self._place(subject)}"
            case Topic.RANKING:
                return self._ranking()
            case Topic.COUNT:
                return f"{self._off()} {say('card-by-card', sum=self._sum(subject))}"
            case Topic.TOTAL:
                return f"{self._off()} {self._total(subject)}"
            case Topic.TURN:
                stays = self.round.has_drawn and not self.round.awaiting_call
                whose = say("turn-stays" if stays else "turn-went", self.left_out)
                return f"{self._story()} {whose}"
            case Topic.HAND_SIZE:
                cards = self.words.cards(self.round.rules.hand_size)
                return f"{self._off()} {say('dealt', cards=cards)}"
            case Topic.SUIT:
                return f"{say('other-suit')} {self._story()}"
        if rule := _RULES.get(question.ask.topic):
            return f"{self._off()} {entry(self.words, rule).clauses[0].text}"
        return f"{self._off()} {self._story()}"

    def _off(self) -> str:
        given, truth = int(self.answer[0]), int(self.question.truth[0])
        return self.say("too-many" if given > truth else "too-few", n=given)

    def _story(self) -> str:
        return story(self.words, self.question.events, self.you)

    def _card(self) -> str:
        round_ = self.round
        if self.extra:
            return why_foul(self.words, round_, Play(self.you, Card.of(self.extra)), self.you)
        return why_it_fits(self.words, View.of(round_, self.you), Card.of(self.left_out))

    def _silence(self) -> str:
        if self.extra is None or self.round.winner:
            return self.say("still-open", self.left_out) if self.left_out else self.say("over")
        watcher = left_of(self.round.players, self.you) if self.extra == self.you else self.you
        return self._verdict(Denounce(watcher, self.extra))

    def _verdict(self, move: Denounce) -> str:
        if self.round.denounceable == move.target:
            return self.say("still-open", move.target)
        return why_foul(self.words, self.round, move, self.you)

    def _gains(self, who: str | None) -> str:
        """How `who` came by cards in the script; with None, whoever did so last."""
        round_, told = self.question.before.copy(), ""
        any_draw = self.question.ask.topic is Topic.DRAWS
        for move in self.question.scenario.script:
            reason = why_foul(self.words, round_, move, self.you)
            events = round_.apply(move)
            for event in events:
                if isinstance(event, ev.Penalty) and who in (None, event.who):
                    cost = self.say("paid-for-it", event.who, cards=self.words.cards(event.cards))
                    told = f"{reason} {cost}"
                elif any_draw and isinstance(event, ev.Drew) and who in (None, event.who):
                    told = story(self.words, events, self.you)
        return told or ("" if who else self._story())

    def _starter(self) -> str:
        cards, best = self.question.scenario.draws[-1], self.question.truth[0]
        if self.extra is None:
            return self.say("draw.tied", self.left_out, card=face(cards[self.left_out]))
        if self.extra not in cards:
            return self.say("draw.out", self.extra)
        return self.say("draw.lower", card=face(cards[self.extra]), best=face(cards[best]))

    def _neighbour(self) -> str:
        opener, picked = self.question.opener, self.extra or ""
        if picked == opener:
            cause = "same"
        elif picked == self.round.winner:
            cause = "winner"
        else:
            cause = "right" if picked == left_of(self.round.players, opener, -1) else "far"
        return f"{self.say(f'seat.{cause}', picked)} {self.say('seat.left', opener)}"

    def _match_winner(self) -> str:
        match, who = self.question.match, self.extra or self.left_out
        total, best = match.totals[who], max(match.totals.values())
        if self.extra is None:
            cause = "won"
        elif total < match.target:
            cause = "short"
        else:
            cause = "behind" if total < best else "level"
        return self.say(f"match.{cause}", who, total=total, target=match.target, best=best)

    def _total(self, who: str) -> str:
        earlier = self.question.scenario.match
        assert earlier is not None
        gain = self.question.match.totals[who] - earlier.totals[who]
        return self.say("match.total", who, total=earlier.totals[who], gain=gain)

    def _place(self, who: str) -> str:
        result = self.question.result
        place = min(result.places[who], 3)
        return self.say(f"place.{place}", who, count=result.counts[who], points=result.points[who])

    def _ranking(self) -> str:
        counts = self.question.result.counts
        high, low = next((a, b) for a, b in pairwise(self.answer) if counts[a] > counts[b])
        return " ".join(
            self.say("hand-counts", who, sum=self._sum(who), count=counts[who])
            for who in (high, low)
        )

    def _sum(self, who: str) -> str:
        cards = self.round.hands[who]
        return " + ".join(f"{face(card)} ({count_hand([card.rank])})" for card in cards) or "0"
