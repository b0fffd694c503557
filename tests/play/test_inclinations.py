"""A staged bot holds its last card back, and keeps its debts for one seat."""

from dataclasses import replace
from functools import partial

import pytest

from maumau.bots.characters import CHARACTERS
from maumau.content.notation import write_action
from maumau.engine import Luck
from maumau.play import bots
from tests.engine.drawn import table


@pytest.mark.parametrize(
    ("wish", "hand", "position", "move"),
    [
        ({"holds_back": True}, "5H", {"top": "5S"}, "draw"),
        ({"holds_back": True}, "5H 2D", {"top": "5S"}, "play 5H"),
        ({"picks_on": "Bia"}, "7S 10S 2D", {"top": "5S"}, "play 7S"),
        ({"picks_on": "Caio"}, "7S 2S 2D", {"top": "5S"}, "play 2S"),
        ({"picks_on": "Caio"}, "7H 2S 2D", {"top": "7S", "owed": 2}, "play 7H"),
    ],
)
def test_a_bot_follows_its_wish(wish, hand, position, move):
    beginner = replace(CHARACTERS["Bené"], **wish)  # Left alone, it plays its highest card.
    made = bots.turn(beginner, table(Ana=hand, **position), "Ana", partial(Luck, 0))
    assert write_action(made[0]) == move
