"""The beats that set a whole stage: a deal, a score, a finished round, a table that plays on."""

from collections.abc import Callable
from dataclasses import replace

from maumau.engine import (
    Match,
    Rank,
    Result,
    Round,
    Scoring,
    View,
    deal,
    draw_for_starter,
    highest,
    left_of,
)
from maumau.engine import events as ev
from maumau.questions.beats import Wanted
from maumau.questions.scene import Beat, Scene, position_of, take_turn

_TARGETS = {Scoring.WINS: (2, 3, 4), Scoring.POINTS: (200, 250, 300)}
_COURTS = {Rank.JACK, Rank.QUEEN, Rank.KING}


def deals(turned: Wanted) -> Beat:
    def beat(scene: Scene) -> None:
        _deal(scene, scene.somebody())
        scene.need(turned(scene, scene.round.top))

    return beat


def starter_draw(*, ace: bool, tie: bool = False, twins: bool = False, again: bool = False) -> Beat:
    """A draw won by an Ace or not, and tied or not. With `again`, it is the second draw."""

    def beat(scene: Scene) -> None:
        whole = draw_for_starter(scene.round.players, scene.luck.below(10**6))
        scene.draws = whole.draws[: 1 + again]
        cards = scene.draws[-1]
        best = [cards[who] for who in highest(cards)]
        scene.need(len(scene.draws) == 1 + again and (best[0].rank is Rank.ACE) == ace)
        scene.need((len(best) > 1) == tie and (len(set(best)) == 1 or not twins))
        _deal(scene, whole.opener)

    return beat


def _deal(scene: Scene, opener: str) -> None:
    dealt = deal(scene.round.players, opener, scene.rules, scene.luck.below(10**6))
    scene.round = Round(replace(dealt.start, stock=dealt.start.stock[:1]), scene.rules, dealt.seed)
    scene.laid = True


def empty_stock(scene: Scene) -> None:
    start = replace(position_of(scene.round), rest="pile")
    scene.round, scene.laid = Round(start, scene.rules, scene.round.seed), True


def short_hands(scene: Scene) -> None:
    scene.need(max(map(len, scene.round.hands.values())) <= 5)


def worth_counting(scene: Scene) -> None:
    hands = [hand for hand in scene.round.hands.values() if hand]
    ranks = {card.rank for hand in hands for card in hand}
    scene.need(Rank.ACE in ranks and ranks & _COURTS and sum(map(len, hands)) > 2 * len(hands))


def no_ties(scene: Scene) -> None:
    places = _result(scene).places
    scene.need(len(set(places.values())) == len(places))


def tie_for(place: int) -> Beat:
    def beat(scene: Scene) -> None:
        places = list(_result(scene).places.values())
        scene.need(places.count(place) > 1 and max(places) > 1)

    return beat


def scored(scoring: Scoring, outcome: Callable[[Match], bool]) -> Beat:
    """Earlier rounds, with made-up results, after which this round has the `outcome`."""

    def beat(scene: Scene) -> None:
        players, luck, last = scene.round.players, scene.luck, _result(scene)

        def made_up() -> Result:
            winner, *losers = luck.shuffled(players)
            return Result(winner, {winner: 0} | {who: 1 + luck.below(40) for who in losers})

        for _ in range(40):
            results = tuple(made_up() for _ in range(2 + luck.below(4)))
            target = luck.pick(_TARGETS[scoring])
            scene.match = Match(players, luck.pick(players), scoring, target, results)
            if max(scene.match.totals.values()) < target and outcome(scene.match.after(last)):
                return
        scene.need(False)

    return beat


def won_by_going_out(match: Match) -> bool:
    return match.winner == match.results[-1].winner


def won_by_another(match: Match) -> bool:
    return match.winner is not None and not won_by_going_out(match)


def level(match: Match) -> bool:
    return match.level


def nearly_won(match: Match) -> bool:
    return match.target * 0.6 < match.totals[match.results[-1].winner] and not (
        match.winner or level(match)
    )


def winner_does_not_open(match: Match) -> bool:
    last_opener = left_of(match.players, match.opener, -1)
    return match.winner is None and match.results[-1].winner not in (match.opener, last_opener)


def plays_on(*, silence: bool) -> Beat:
    """Everybody but the learner takes a turn. Two or more come down to one card."""

    def beat(scene: Scene) -> None:
        round_, first = scene.round, len(scene.round.events)
        scene.you = View.of(round_, scene.turn).neighbour(-1)
        scene.need(sum(len(hand) == 2 for hand in round_.hands.values()) > 2)
        forgetful = scene.luck.below(3) if silence else None
        turns = lasts = 0
        while scene.turn != scene.you and turns < len(round_.players):
            take_turn(round_, scene.luck, shout=lasts != forgetful)
            lasts = sum(isinstance(event, ev.WindowOpened) for event in round_.events[first:])
            turns += 1
        escaped = any(isinstance(event, ev.WindowShut) for event in round_.events[first:])
        scene.need(turns > 4 and lasts > 1 and escaped == silence and not round_.denounceable)

    return beat


def _result(scene: Scene) -> Result:
    assert scene.round.result
    return scene.round.result
