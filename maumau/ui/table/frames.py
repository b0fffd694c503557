"""Frames: the table after each move, drawn from one player's view."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import msgspec

from maumau.engine import FACES, Card, Move, Play, Power, Rank, Round, Shout, View
from maumau.engine import events as ev
from maumau.text import Words
from maumau.ui.kit import Node, el
from maumau.ui.table.cues import Cue, cues, sentences
from maumau.ui.table.taps import spell

_CARDS_UNDER_THE_TOP = 2
_ORDERS = {
    "suit": {card: place for place, card in enumerate(FACES)},
    "rank": {card: list(Rank).index(card.rank) * 100 + place for place, card in enumerate(FACES)},
}


class Seat(msgspec.Struct, omit_defaults=True):
    name: str
    count: int | None
    cards: list[str] | None = None
    """The hand, if it is the viewer's or is open."""


class Centre(msgspec.Struct):
    top: str
    under: list[str]
    stock: int
    called: str | None
    owed: int
    clockwise: bool
    calling: bool
    drawn: bool


class Frame(msgspec.Struct, omit_defaults=True):
    at: int
    id: str
    """Tells this frame from another with the same `at`, after a move was taken back."""
    seats: list[Seat]
    centre: Centre | None = None
    turn: str | None = None
    exposed: str | None = None
    cues: list[Cue] = []
    said: Node | None = None


@dataclass(frozen=True, slots=True)
class Camera:
    """Who is looking, and what they may see."""

    words: Words
    me: str
    sort: str
    open_hands: Collection[str]
    window: bool

    def film(self, round_: Round, since: int) -> Iterator[Frame]:
        """The frame after `since` moves, then one for each later move."""
        if since == len(round_.moves):
            yield self._frame(round_, _latest_events(round_))
            return
        playing = round_.rewound(since)
        yield self._frame(playing, playing.events if since == 0 else ())
        events: list[ev.Event] = []
        for index in range(since, len(round_.moves)):
            events += playing.apply(round_.moves[index])
            if not self._one_breath(round_.moves[index : index + 2]):
                yield self._frame(playing, events)
                events = []

    def _one_breath(self, moves: Sequence[Move]) -> bool:
        """A rival's discard and shout are one frame, or the wait would tell who has forgotten."""
        match moves:
            case [Play(who=player), Shout(who=shouter)]:
                return player == shouter != self.me
        return False

    def _frame(self, round_: Round, events: Sequence[ev.Event]) -> Frame:
        view = View.of(round_, self.me)
        shown = {name: round_.hands[name] for name in self.open_hands} | {self.me: list(view.hand)}
        wild = view.rules.effect(view.top).power is Power.WILD
        said = sentences(self.words, events, self.me, self.window)
        return Frame(
            at=len(round_.moves),
            id="".join(f"{move.who} {spell(move)}" for move in round_.moves[-1:]),
            seats=[
                Seat(name, size, codes(shown[name], self.sort) if name in shown else None)
                for name, size in view.sizes.items()
            ],
            centre=Centre(
                top=str(view.top),
                under=_under(view),
                stock=view.stock,
                called=view.suit if wild else None,
                owed=view.owed,
                clockwise=view.clockwise,
                calling=view.awaiting_call,
                drawn=view.has_drawn,
            ),
            turn=view.turn,
            exposed=view.denounceable if self.window else None,
            cues=[cue for event in events for cue in cues(self.words, event, self.me)],
            said=el("span", " ".join(said)) if said else None,
        )


def codes(hand: Iterable[Card], sort: str = "dealt") -> list[str]:
    order = _ORDERS.get(sort)
    return [str(card) for card in (sorted(hand, key=order.__getitem__) if order else hand)]


def _latest_events(round_: Round) -> Sequence[ev.Event]:
    if not round_.moves:
        return round_.events
    return round_.rewound(len(round_.moves) - 1).apply(round_.moves[-1])


def _under(view: View) -> list[str]:
    """The cards that were seen to go under the top card, the lowest first."""
    laid = (e.card for e in reversed(view.events) if isinstance(e, (ev.Discarded, ev.Opened)))
    return codes(islice(laid, 1, 1 + min(view.pile, _CARDS_UNDER_THE_TOP)))[::-1]
