"""The expert: a linear policy, with weights from `scripts/train_expert.py`."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from maumau.bots.features import Features, describe
from maumau.engine import Call, Play, View

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@cache
def weights() -> Mapping[str, float]:
    trained: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes())["weights"]
    return trained


def contributions(features: Features, weights: Mapping[str, float]) -> Features:
    """What each feature adds to a move's score."""
    return {name: value * weights.get(name, 0.0) for name, value in features.items()}


def score(features: Features, weights: Mapping[str, float]) -> float:
    # Rounded, since `sum` differs between Python versions in its last digit and ties must not.
    return round(sum(contributions(features, weights).values()), 9)


def scores(view: View, moves: Sequence[Play | Call]) -> list[float]:
    return [score(features, weights()) for features in describe(view, moves)]
