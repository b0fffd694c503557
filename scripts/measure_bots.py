"""Measure the bots, for `docs/bots.md`. Training used other seeds."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from statistics import NormalDist, fmean, quantiles, stdev
from time import thread_time

from maumau.bots import Level, choose
from maumau.bots.levels import choices
from maumau.bots.simulate import play_out, simulate
from maumau.coach.hints import clearly_better
from maumau.engine import RULE_SETS, Luck, Move, Round, Shout, View

PAIRS = (
    (Level.BEGINNER, Level.RANDOM),
    (Level.REGULAR, Level.BEGINNER),
    (Level.EXPERT, Level.REGULAR),
    (Level.REGULAR, Level.RANDOM),
    (Level.EXPERT, Level.RANDOM),
)


def percent(samples: list[int]) -> str:
    """The mean, with its 95% interval."""
    margin = NormalDist().inv_cdf(0.975) * stdev(samples) / len(samples) ** 0.5
    return f"{100 * fmean(samples):.1f} ± {100 * margin:.1f}"


def wins(one: Level, three: Level, rounds: int, seed: int, rules: str = "cearense") -> str:
    played = simulate([one, three, three, three], rounds, seed, RULE_SETS[rules])
    return percent([round_.winner == round_.players[0] for round_ in played])


def strength(rounds: int, seed: int) -> Iterator[str]:
    for one, three in PAIRS:
        yield f"{one} against three {three}: {wins(one, three, rounds, seed)}%"


def variants(rounds: int, seed: int) -> Iterator[str]:
    for rules in list(RULE_SETS)[1:]:
        share = wins(Level.EXPERT, Level.RANDOM, rounds // 5, seed, rules)
        yield f"expert against three random, {rules}: {share}%"


def decisions(seed: int, seats: int = 4) -> Iterator[Round]:
    """Positions with a discard or a call to make, from endless rounds between regular bots."""
    for number in count():
        [played] = simulate([Level.REGULAR] * seats, 1, seed * 10**6 + number)
        table = played.rewound(0)
        for move in played.moves:
            if choices(table.options()) and not isinstance(move, Shout):
                yield table
            table.apply(move)


def speed(rounds: int, seed: int) -> Iterator[str]:
    for level in Level:
        times, luck = [], Luck(seed)
        for table in decisions(seed, seats=8):
            if len(choices(table.options())) > 1:
                start = thread_time()
                choose(level, View.of(table, str(table.turn)), luck)
                times.append(1000 * (thread_time() - start))
            if len(times) == rounds:
                break
        cuts = quantiles(times, n=100)
        yield f"{level}: median {cuts[49]:.2f} ms, p99 {cuts[98]:.2f} ms, most {max(times):.2f} ms"


def criticism(rounds: int, seed: int) -> Iterator[str]:
    """What a criticised move really costs: the round is played out after it and after the tip."""

    def wins_after(table: Round, move: Move) -> bool:
        after = table.copy()
        after.apply(move)
        play_out(after, dict.fromkeys(table.players, Level.REGULAR), luck)
        return after.winner == move.who

    luck = Luck(seed, "criticism")
    losses: dict[str, list[int]] = defaultdict(list)
    for table in decisions(seed):
        move = luck.pick(table.options())
        kind = type(move).__name__
        if len(losses[kind]) < rounds // 5 and kind != "Pass":
            if better := clearly_better(View.of(table, move.who), move):
                losses[kind].append(wins_after(table, better) - wins_after(table, move))
        elif len(losses["Play"]) == rounds // 5:
            break
    for kind, lost in losses.items():
        if len(lost) > 1:
            yield f"{kind}: costs {percent(lost)} points of winning chance, in {len(lost)} cases"


def main() -> None:
    measures = {each.__name__: each for each in (strength, variants, speed, criticism)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    for line in measures[args.measure](args.rounds, args.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
