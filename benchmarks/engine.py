"""`maumau simulate` with random bots, by CPU time, beside RLCard and OpenSpiel."""

import random
import time
from collections.abc import Callable, Iterator
from statistics import median

import pyspiel
import rlcard

from benchmarks.rows import Row
from maumau.bots import Level
from maumau.bots.simulate import simulate

SEATS = 4
REPEATS, SECONDS = 5, 0.5

Player = Callable[[random.Random], int]
"""Deals a game, plays it out, and says how many moves the players made."""

_UNO = rlcard.make("uno", {"seed": 0})
_UNO.game.configure({"game_num_players": SEATS})  # `make` always seats two.
_EIGHTS = pyspiel.load_game(
    "crazy_eights", {"players": SEATS, "use_special_cards": True, "reshuffle": True}
)


def measure() -> Iterator[Row]:
    # In turns, so that a slow spell of the machine falls on all of them.
    players = (_ours, _bare_uno, _uno, _eights)
    laps = [[_rate(play, seed) for play in players] for seed in range(REPEATS)]
    ours, *theirs = map(median, zip(*laps, strict=True))
    peers = (
        "RLCard's bare UNO game",
        "RLCard's UNO environment, which encodes each state",
        "OpenSpiel's `crazy_eights` (C++)",
    )
    for rate, peer in zip(theirs, peers, strict=True):
        name = "`maumau simulate`, four random bots"
        yield Row(name, f"{ours:,.0f} moves/s", f"{rate:,.0f}, {peer}", ours / rate)


def _rate(play: Player, seed: int) -> float:
    luck, moves, began = random.Random(seed), 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        moves += play(luck)
    return moves / spent


def _ours(luck: random.Random) -> int:
    """The command's own loop, from the shuffle to the win."""
    [round_] = simulate([Level.RANDOM] * SEATS, 1, luck.getrandbits(32))
    return len(round_.moves)


def _uno(luck: random.Random) -> int:
    """As RLCard is used: through the environment, which encodes each state as an array."""
    (state, _), moves = _UNO.reset(), 0
    while not _UNO.is_over():
        state, _ = _UNO.step(luck.choice(state["raw_legal_actions"]), raw_action=True)
        moves += 1
    return moves


def _bare_uno(luck: random.Random) -> int:
    game = _UNO.game
    (state, _), moves = game.init_game(), 0
    while not game.is_over():
        state, _ = game.step(luck.choice(state["legal_actions"]))
        moves += 1
    return moves


def _eights(luck: random.Random) -> int:
    """Dealing a card is a step there, but no player's move."""
    state, moves = _EIGHTS.new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(luck.choice(state.legal_actions()))
    return moves
