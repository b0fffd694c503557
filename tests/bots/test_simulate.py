import json
import subprocess
import sys
from pathlib import Path

from maumau.bots import Level
from maumau.bots.simulate import MOVE_LIMIT, simulate
from maumau.engine import Rank
from maumau.engine import events as ev
from tests.engine.drawn import house

SCRIPTS = Path(__file__).parents[2] / "scripts"


def test_the_opener_rotates_and_nobody_slips():
    played = list(simulate(list(Level), 8, seed=3))
    assert [game.players.index(game.start.opener) for game in played] == [0, 1, 2, 3] * 2
    for game in played:
        assert game.winner
        assert not [each for each in game.events if isinstance(each, ev.Penalty | ev.WindowShut)]


def test_a_seed_gives_the_same_rounds():
    def moves(seed):
        return [game.moves for game in simulate(list(Level), 3, seed)]

    assert moves(1) == moves(1) != moves(2)


def test_a_round_that_nobody_can_win_is_given_up():
    endless = house({str(rank): "previous draws 20" for rank in Rank})
    [game] = simulate(["regular"] * 4, 1, 0, endless)
    assert (game.winner, len(game.moves)) == (None, MOVE_LIMIT)


def test_an_expert_wins_more_than_its_share():
    played = simulate(["expert", "random", "random", "random"], 500, seed=0)
    assert sum(game.winner == game.players[0] for game in played) > 0.31 * 500


def test_training_is_seeded(tmp_path):
    def train(seed):
        out = tmp_path / "weights.json"
        options = ["--rounds", "20", "--seed", str(seed), "--out", out]
        subprocess.run([sys.executable, SCRIPTS / "train_expert.py", *options], check=True)
        return json.loads(out.read_text())["weights"]

    assert train(1) == train(1) != train(2)
