"""Instructions that lay a whole table: a deal, a score, a finished round, a table that plays on."""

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
from maumau.questions.generator.moves import Wanted
from maumau.questions.generator.search import Instruction, Rehearsal, position_of, take_turn

_TARGETS = {Scoring.WINS: (2, 3, 4), Scoring.POINTS: (200, 250, 300)}
_COURTS = {Rank.JACK, Rank.QUEEN, Rank.KING}


def deals(turned: Wanted) -> Instruction:
    def instruction(trial: Rehearsal) -> None:
        _deal(trial, trial.somebody())
        trial.need(turned(trial, trial.round.top))

    return instruction


def starter_draw(
    *, ace: bool, tie: bool = False, twins: bool = False, again: bool = False
) -> Instruction:
    """A draw won by an Ace or not, and tied or not. With `again`, it is the second draw."""

    def instruction(trial: Rehearsal) -> None:
        whole = draw_for_starter(trial.round.players, trial.luck.below(10**6))
        trial.draws = whole.draws[: 1 + again]
        cards = trial.draws[-1]
        best = [cards[who] for who in highest(cards)]
        trial.need(len(trial.draws) == 1 + again and (best[0].rank is Rank.ACE) == ace)
        trial.need((len(best) > 1) == tie and (len(set(best)) == 1 or not twins))
        _deal(trial, whole.opener)

    return instruction


def _deal(trial: Rehearsal, opener: str) -> None:
    dealt = deal(trial.round.players, opener, trial.rules, trial.luck.below(10**6))
    trial.round = Round(replace(dealt.start, stock=dealt.start.stock[:1]), trial.rules, dealt.seed)
    trial.laid = True


def empty_stock(trial: Rehearsal) -> None:
    start = replace(position_of(trial.round), rest="pile")
    trial.round, trial.laid = Round(start, trial.rules, trial.round.seed), True


def short_hands(trial: Rehearsal) -> None:
    trial.need(max(map(len, trial.round.hands.values())) <= 5)


def worth_counting(trial: Rehearsal) -> None:
    hands = [hand for hand in trial.round.hands.values() if hand]
    ranks = {card.rank for hand in hands for card in hand}
    trial.need(Rank.ACE in ranks and ranks & _COURTS and sum(map(len, hands)) > 2 * len(hands))


def no_ties(trial: Rehearsal) -> None:
    places = _result(trial).places
    trial.need(len(set(places.values())) == len(places))


def tie_for(place: int) -> Instruction:
    def instruction(trial: Rehearsal) -> None:
        places = list(_result(trial).places.values())
        trial.need(places.count(place) > 1 and max(places) > 1)

    return instruction


def scored(scoring: Scoring, outcome: Callable[[Match], bool]) -> Instruction:
    """Earlier rounds, with made-up results, after which this round has the `outcome`."""

    def instruction(trial: Rehearsal) -> None:
        players, luck, last = trial.round.players, trial.luck, _result(trial)

        def made_up() -> Result:
            winner, *losers = luck.shuffled(players)
            return Result(winner, {winner: 0} | {who: 1 + luck.below(40) for who in losers})

        for _ in range(40):
            results = tuple(made_up() for _ in range(2 + luck.below(4)))
            target = luck.pick(_TARGETS[scoring])
            trial.match = Match(players, luck.pick(players), scoring, target, results)
            if max(trial.match.totals.values()) < target and outcome(trial.match.after(last)):
                return
        trial.need(False)

    return instruction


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


def plays_on(*, silence: bool) -> Instruction:
    """Everybody but the learner takes a turn. Two or more come down to one card."""

    def instruction(trial: Rehearsal) -> None:
        round_, first = trial.round, len(trial.round.events)
        trial.you = View.of(round_, trial.turn).neighbour(-1)
        trial.need(sum(len(hand) == 2 for hand in round_.hands.values()) > 2)
        forgetful = trial.luck.below(3) if silence else None
        turns = lasts = 0
        while trial.turn != trial.you and turns < len(round_.players):
            take_turn(round_, trial.luck, shout=lasts != forgetful)
            lasts = sum(isinstance(event, ev.WindowOpened) for event in round_.events[first:])
            turns += 1
        escaped = any(isinstance(event, ev.WindowShut) for event in round_.events[first:])
        trial.need(turns > 4 and lasts > 1 and escaped == silence and not round_.denounceable)

    return instruction


def _result(trial: Rehearsal) -> Result:
    assert trial.round.result
    return trial.round.result
