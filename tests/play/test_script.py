from maumau.content.notation import read_move
from maumau.engine import Denounce, Foul
from maumau.play.live import LiveRound
from maumau.play.script import Script
from tests.engine.drawn import fouls, play, table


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


def test_a_call_that_the_script_leaves_out_is_made_up():
    round_ = table(Bia="JS 2H 3H", top="5S", turn="Bia")
    live = ticked(ticked(LiveRound.scripted(round_, Script("Ana", ()))))
    assert live.round.moves == [read_move("Bia: play JS"), read_move("Bia: call hearts")]


def test_the_script_waits_for_the_learners_call_and_stops_at_the_end():
    script = Script("Ana", (read_move("Bia: influence"),), as_written=True)
    for hand in ("JS 2H 3H", "JS"):
        assert script.plan(play(table(Ana=hand, top="5S"), "Ana: play JS")) is None


def test_a_word_out_of_turn_is_said_once():
    assert ticked(scripted("Duda: influence", "Bia: play 5H")).script.left == [1]


def test_a_dropped_move_takes_no_earlier_one_with_it():
    assert ticked(scripted("Duda: play 2D", "Bia: play 9C")).script.left == [0]
