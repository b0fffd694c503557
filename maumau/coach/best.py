"""The best thing that one player did in a round."""

from collections.abc import Iterator
from typing import NamedTuple

from maumau.engine import Card, Foul, Play, Round, Rule
from maumau.engine import events as ev
from maumau.text import Words


class Feat(NamedTuple):
    """`deed` names its phrase. It was done to `who`, for so many `cards`, at move `step` from 1."""

    worth: float
    step: int
    deed: str
    card: Card | None
    who: str = ""
    cards: int = 0

    def tell(self, words: Words) -> str:
        return words(f"review.best.{self.deed}", who=self.who, cards=words.cards(self.cards))


def best_moment(round_: Round, player: str) -> Feat | None:
    """None if the player made no discard, shout or catch."""
    return max(_feats(round_, player), key=lambda feat: (feat.worth, feat.step), default=None)


def _feats(round_: Round, player: str) -> Iterator[Feat]:
    """A deed is worth about the cards that it cost a rival or saved the player."""
    for step, entry in enumerate(round_.log, 1):
        if entry.move.who != player:
            continue
        card = entry.move.card if isinstance(entry.move, Play) else None
        for event in entry.events:
            match event:
                case ev.Penalty(who, Foul.MISSED_SHOUT, cards):
                    yield Feat(cards + 1, step, "catch", card, who, cards)
                case ev.Won():
                    yield Feat(3.5, step, "out", card)
                case ev.Indebted(who, cards) if _was_paid(round_, step):
                    yield Feat(cards, step, "blow", card, who, cards)
                case ev.Drew(who, cards) if who != player and cards:
                    yield Feat(cards, step, "blow", card, who, cards)
                case ev.Cancelled(_, cards):
                    yield Feat(cards, step, "cancel", card, cards=cards)
                case ev.Shouted(_, True):
                    yield Feat(1.5, step, "shout", card)
                case ev.Skipped(who):
                    yield Feat(0.5, step, "skip", card, who)
                case ev.Discarded():
                    yield Feat(0, step, "discard", card)


def _was_paid(round_: Round, step: int) -> bool:
    """Whether the debt after that move was drawn, and not passed on or cancelled."""
    for event in (event for entry in round_.log[step:] for event in entry.events):
        if isinstance(event, ev.Discarded | ev.Drew):
            return event.rule is Rule.DEBT and isinstance(event, ev.Drew)
    return False
