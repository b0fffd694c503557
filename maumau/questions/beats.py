"""The beats that a script is made of: moves in a round in play, and what must hold there."""

from collections.abc import Callable

from maumau.engine import (
    Call,
    Card,
    Collude,
    Denounce,
    Draw,
    Influence,
    Pass,
    Play,
    Power,
    Rank,
    Shout,
    Suit,
    View,
)
from maumau.questions.scene import Beat, Scene

Wanted = Callable[[Scene, Card], bool]


def power(wanted: Power) -> Wanted:
    return lambda scene, card: card in scene.having(wanted)


plain, wild, attack = power(Power.NONE), power(Power.WILD), power(Power.NEXT_DRAWS)
skip, reverse = power(Power.SKIP), power(Power.REVERSE)
hit, cancel = power(Power.PREVIOUS_DRAWS), power(Power.CANCELS)


def special(scene: Scene, card: Card) -> bool:
    return scene.rules.effect(card).power is not Power.NONE


def king(scene: Scene, card: Card) -> bool:
    return card.rank is Rank.KING


def top_suit(scene: Scene, card: Card) -> bool:
    return card.suit is scene.round.top.suit and not fits(scene, card)


def top_colour(scene: Scene, card: Card) -> bool:
    return card.suit.colour is scene.round.top.suit.colour and not fits(scene, card)


def top_rank(scene: Scene, card: Card) -> bool:
    return card.rank is scene.round.top.rank and card.suit is not scene.round.top.suit


def fits(scene: Scene, card: Card) -> bool:
    return card in scene.round.playable


def ask(scene: Scene) -> None:
    """The table stops here, and the rest is only told."""
    scene.asked_at = len(scene.round.moves)


def mine(scene: Scene) -> None:
    """The learner sits where the turn is."""
    scene.you = scene.turn


def calm(scene: Scene) -> None:
    scene.need(plain(scene, scene.round.top) and not scene.round.owed)


def in_debt(scene: Scene) -> None:
    scene.need(scene.round.owed)


def holds(wanted: Wanted) -> Beat:
    return lambda scene: scene.need([card for card in scene.hand if wanted(scene, card)])


def stuck(scene: Scene) -> None:
    scene.need(not scene.round.playable)


def discards(wanted: Wanted, *, leaving: int | None = None, call: bool = True) -> Beat:
    """A valid discard. Unless it is meant to leave one card, it leaves at least two."""

    def beat(scene: Scene) -> None:
        who, left = scene.turn, len(scene.hand) - 1
        card = scene.pick([card for card in scene.round.playable if wanted(scene, card)])
        scene.need(left > 1 if leaving is None else left == leaving)
        scene.do(Play(who, card))
        if leaving is not None:
            scene.subject = who
        if call and scene.round.awaiting_call:
            scene.do(Call(who, scene.pick([suit for suit in Suit if suit is not card.suit])))

    return beat


plays = discards(plain)
goes_silent = discards(plain, leaving=1)
goes_out = discards(plain, leaving=0)


def draws(scene: Scene) -> None:
    scene.do(Draw(scene.turn))


def passes(scene: Scene) -> None:
    scene.do(Pass(scene.turn))


def shouts(scene: Scene) -> None:
    scene.do(Shout(scene.subject or scene.turn))


def shouts_early(scene: Scene) -> None:
    scene.need(len(scene.hand) == 2)
    scene.subject = scene.turn
    shouts(scene)


def tries(wanted: Wanted) -> Beat:
    """A card that does not fit."""

    def beat(scene: Scene) -> None:
        cards = [card for card in scene.hand if wanted(scene, card) and not fits(scene, card)]
        scene.do(Play(scene.turn, scene.pick(cards)))

    return beat


def jumps_in(scene: Scene) -> None:
    """Out of turn, with a plain card that would have fitted."""
    round_, who = scene.round, scene.somebody(scene.turn, scene.subject)
    fitting = round_.rules.fitting(round_.top, round_.called, round_.owed)
    scene.need(len(round_.hands[who]) > 2)
    cards = [card for card in round_.hands[who] if card in fitting and plain(scene, card)]
    scene.do(Play(who, scene.pick(cards)))


def ignores(wanted: Wanted) -> Beat:
    """A special card, and then a draw by the player who would have been next without it."""

    def beat(scene: Scene) -> None:
        neighbour = View.of(scene.round, scene.turn).neighbour(1)
        discards(wanted)(scene)
        scene.do(Draw(neighbour))

    return beat


def denounced(scene: Scene) -> None:
    target = scene.subject or ""
    scene.do(Denounce(scene.somebody(target), target))


def colludes(scene: Scene) -> None:
    who = scene.somebody()
    scene.do(Collude(who, (scene.somebody(who),)))


def begs(scene: Scene) -> None:
    scene.do(Influence(scene.somebody(scene.turn)))
