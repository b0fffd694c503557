from maumau.content.notation import read_move
from maumau.engine import Denounce, Foul
from maumau.play.live import LiveRound
from maumau.play.script import Script
from tests.engine.drawn import fouls, table


def scripted(*moves, **options):
    round_ = table(Bia="5H 9C", Caio="2H 3S 8D", Duda="2D 4D 6D", top="5S", turn="Bia")
    return LiveRound.scripted(round_, Script("Ana", tuple(map(read_move, moves)), **options))


def ticked(live):
    return live.tick(len(live.round.moves))


def test_a_written_shout_comes_in_one_breath_with_its_discard_unless_told_apart():
    moves = "Bia: play 5H", "Bia: shout"
    assert ticked(scripted(*moves)).script.played == [0, 1]
    assert ticked(scripted(*moves, shouts_apart=True)).script.played == [0]


def test_a_script_that_is_taken_back_goes_on_from_the_position_seen():
    seen = ticked(scripted("Bia: play 5H", "Caio: play 2H", as_written=True))
    judged = ticked(seen).act(Denounce("Ana", "Bia"), 1)
    assert fouls(judged.round) == [("Bia", Foul.MISSED_SHOUT, 5)]
    assert ticked(judged).round.moves[-1] == read_move("Caio: play 2H")


def test_a_move_that_no_longer_fits_is_dropped_and_one_is_made_up():
    live = ticked(scripted("Bia: play 9C", "Bia: shout", "Caio: play 2H"))
    assert live.round.moves == [read_move("Bia: play 5H"), read_move("Bia: shout")]
    assert (live.script.played, live.script.left) == ([], [2])


def test_no_tick_is_due_once_a_script_as_written_has_ended():
    assert not ticked(scripted("Bia: draw", as_written=True)).due
