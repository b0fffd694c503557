from maumau.engine import Influence, Round
from tests.practice.playing import ME, dealt, finished, first, made, ticked


def told(round_):
    return round_.moves, round_.events, round_.hands, round_.stock, round_.denounceable


def test_going_back_any_distance_gives_what_a_replay_gives():
    round_ = finished(dealt(0)).round
    for moves in range(len(round_.moves) + 1):
        earlier = round_.rewound(moves)
        assert told(earlier) == told(Round.rewound(round_, moves))
        if earlier.winner is None:
            earlier.apply(Influence(ME))
            back = max(moves - 5, 0)
            assert told(earlier.rewound(back)) == told(Round.rewound(round_, back))


def test_a_move_late_in_a_round_replays_only_a_few_others(monkeypatch):
    game = first(lambda game: len(game.moves) > 100 and game.round.turn in game.bots)
    applied, apply = [], Round.apply
    monkeypatch.setattr(Round, "apply", lambda *both: applied.append(both) or apply(*both))
    made(ticked(game), Influence(ME)).round.rewound(len(game.moves))
    assert 2 <= len(applied) < 12
