"""A browser at a shared table. Friends with none play from this process, on the same store."""

from maumau.engine import Shout
from tests.rooms.friends import round_at


def give_name(learner, name, button="room.sit"):
    learner.find("[name=name]").fill(name)
    return learner.press(learner.words(button))


def catch_up(learner, code):
    """Wait, with no tap, until the screen shows every move that has been made."""
    learner.find(f'x-table[data-at="{len(round_at(code).moves)}"]').wait_for()
    return learner.settle()


def play_together(learners, friends, moves=None):
    """Make that many good moves, or all that the round has left. `learners` are by name."""
    code = friends[0].code
    end = moves and len(round_at(code).moves) + moves
    while not (round_ := round_at(code)).winner and len(round_.moves) != end:
        who = round_.may_shout or round_.turn
        if who in learners:
            move = Shout(who) if round_.may_shout else round_.options()[0]
            catch_up(learners[who], code).move(move)
        else:
            next(each for each in friends if each.tick().spec["me"] == who).take_turn()
        assert len(round_at(code).moves) == len(round_.moves) + 1
    return round_at(code)
