"""Train the expert's weights by REINFORCE, with a baseline and natural-gradient steps.

With no arguments this writes `maumau/bots/weights.json` again, as it is committed.
"""

import argparse
import json
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

import numpy as np
from rich.progress import track

from maumau.bots import Level, choose
from maumau.bots.expert import WEIGHTS_FILE, score
from maumau.bots.features import Features, Virtue, describe
from maumau.bots.levels import choices
from maumau.bots.simulate import MOVE_LIMIT
from maumau.engine import CEARENSE, RULE_SETS, Luck, Round, Shout, View, deal

BATCH = 2_000
"""Rounds between two updates."""
STEP = 6.0
RIDGE = 0.002
"""Damps the step of a feature that is seldom seen."""

SEATS = (4, 4, 4, 4, 4, 4, 5, 6)
RULES = (*[CEARENSE] * 12, *RULE_SETS.values())

Decision = tuple[Features, float]
"""The gradient of a choice's log-probability, and how much better than expected the round went."""


def sample(options: list[Features], weights: Features, luck: Luck) -> tuple[int, Features]:
    """An option drawn from the softmax policy, and the gradient of its log-probability."""
    odds = [math.exp(score(features, weights)) for features in options]
    total = sum(odds)
    point = luck.below(2**32) / 2**32 * total
    chosen = sum(point >= edge for edge in accumulate(odds[:-1]))
    gradient: Features = defaultdict(float, options[chosen])
    for features, odd in zip(options, odds, strict=True):
        for name, value in features.items():
            gradient[name] -= value * odd / total
    return chosen, gradient


def baseline(round_: Round, who: str) -> float:
    """A rough chance of winning, from the sizes of the hands."""
    strength = {name: 1 / (len(hand) - (name == who) + 0.5) for name, hand in round_.hands.items()}
    return strength[who] / sum(strength.values())


def play(weights: Features, luck: Luck) -> Iterator[Decision]:
    """One round, in which the policy has every seat but one, where `random` plays."""
    players = "ABCDEF"[: luck.pick(SEATS)]
    round_ = deal(players, luck.pick(players), luck.pick(RULES), luck.below(2**48))
    taken = []
    while (who := round_.turn) is not None and len(round_.moves) < MOVE_LIMIT:
        options = round_.options()
        moves = choices(options)
        if round_.may_shout:
            round_.apply(Shout(round_.may_shout))
        elif len(moves) < 2:
            round_.apply((moves or options)[0])
        elif who == players[0]:
            round_.apply(choose(Level.RANDOM, View.of(round_, who), luck))
        else:
            chosen, gradient = sample(describe(View.of(round_, who), moves), weights, luck)
            taken.append((who, gradient, baseline(round_, who)))
            round_.apply(moves[chosen])
    for who, gradient, expected in taken:
        yield gradient, (who == round_.winner) - expected


def improve(weights: Features, decisions: list[Decision]) -> Features:
    """One step along the REINFORCE gradient, scaled by the inverse of the Fisher matrix."""
    names = sorted({name for gradient, _ in decisions for name in gradient})
    column = {name: index for index, name in enumerate(names)}
    gradients = np.zeros((len(decisions), len(names)))
    for row, (gradient, _) in zip(gradients, decisions, strict=True):
        row[[column[name] for name in gradient]] = list(gradient.values())
    advantages = np.array([advantage for _, advantage in decisions])
    fisher = gradients.T @ gradients / len(decisions) + RIDGE * np.eye(len(names))
    direction = np.linalg.solve(fisher, gradients.T @ advantages / len(decisions))
    better = dict(weights)
    for name, change in zip(names, direction.tolist(), strict=True):
        weight = round(weights.get(name, 0.0) + STEP * change, 3)
        better[name] = max(0.0, weight) if name.partition("/")[0] in set(Virtue) else weight
    return better


def train(rounds: int, seed: int) -> Features:
    weights: Features = {}
    for first in track(range(0, rounds, BATCH), "Training"):
        numbers = range(first, min(first + BATCH, rounds))
        decisions = [each for n in numbers for each in play(weights, Luck(seed, "train", n))]
        weights = improve(weights, decisions)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=140_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    trained = {"rounds": args.rounds, "seed": args.seed, "weights": train(args.rounds, args.seed)}
    args.out.write_text(json.dumps(trained, indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
