"""Questions about your own hand."""

from collections.abc import Iterable, Iterator

from maumau.engine import Call, Card, Draw, Move, Pass, Play, Power, Rule, Suit, View
from maumau.questions.base import (
    Form,
    Question,
    Reason,
    Reply,
    Step,
    first_difference,
    why_punished,
)
from maumau.text import Words
from maumau.text.narration import tell_effect, tell_refusal
from maumau.text.reasons import why_it_fits
from maumau.text.words import face


class _PickCards(Question):
    personal = True

    def cards(self, key: Iterable[Card]) -> Step:
        hand = tuple(map(str, self.round.hands[self.you]))
        return Step(self.kind, Form.CARDS, hand, tuple(map(str, dict.fromkeys(key))))

    def conclusion(self, words: Words) -> str:
        faces = [face(Card.of(code)) for code in self.steps[0].key]
        return self.say(words, "answer" if faces else "none", cards=words.listed(faces))


class Playable(_PickCards):
    kind = "playable"

    def asks(self) -> Iterator[Step]:
        yield self.cards(self.round.playable)

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        card = Card.of(first_difference(step, reply))
        if punished := why_punished(words, self.round, Play(self.you, card)):
            return Reason(punished.text, self.rule)
        is_wild = self.round.rules.effect(card).power is Power.WILD
        text = why_it_fits(words, View.of(self.round, self.you), card)
        return Reason(text, Rule.CALLED_SUIT if is_wild else self.rule)


class Special(_PickCards):
    kind = "special"

    def asks(self) -> Iterator[Step]:
        effect = self.round.rules.effect
        yield self.cards(c for c in self.round.hands[self.you] if effect(c).power is not Power.NONE)

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        card = Card.of(first_difference(step, reply))
        effect = tell_effect(words, self.round.rules.effect(card))
        phrase = "missed" if str(card) in step.key else "plain"
        return Reason(self.say(words, phrase, card=face(card), effect=effect), self.rule)


_CHOICES: dict[str, set[type[Move]]] = {
    "discard-or-draw": {Play, Draw},
    "draw": {Draw},
    "discard-or-pass": {Play, Pass},
    "pass": {Pass},
    "call": {Call},
    "nothing": set(),
}


class Options(Question):
    kind = "options"
    personal = True

    def asks(self) -> Iterator[Step]:
        open_moves = {type(move) for move in self.round.options()}
        [key] = (name for name, moves in _CHOICES.items() if moves == open_moves)
        left_out = self.luck().shuffled(name for name in _CHOICES if name != key)[:2]
        offered = tuple(name for name in _CHOICES if name not in left_out)
        yield Step(self.kind, Form.OPTION, offered, (key,), withheld=tuple(left_out))

    def conclusion(self, words: Words) -> str:
        return self.say(words, f"{self.steps[0].key[0]}.answer")

    def fault(self, words: Words, step: Step, reply: Reply) -> Reason:
        chosen, right = _CHOICES[reply[0]], _CHOICES[step.key[0]]
        you, round_ = self.you, self.round
        for move in (Draw(you), Pass(you), Call(you, Suit.CLUBS)):
            if type(move) in chosen and (refusal := round_.refusal(move)):
                return Reason(tell_refusal(words, refusal), self.rule)
        if not chosen:
            phrase = "not-over"
        elif Play in chosen ^ right:
            phrase = "fits" if Play in right else "no-fit"
        else:
            phrase = f"{step.key[0]}.answer"
        faces = words.listed(map(face, round_.playable))
        return Reason(self.say(words, phrase, cards=faces, top=face(round_.top)), self.rule)
