from datetime import UTC, datetime, timedelta

from maumau.engine import Denounce, Influence
from maumau.practice.history import HISTORY, KEPT, History, RoundNote
from tests.practice.playing import ME, dealt, finished, first, made, silent_bot
from tests.stored_samples import sample_of

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def test_a_round_is_counted_once_however_often_it_is_noted():
    game = first(silent_bot)
    game = finished(made(made(game, Denounce(ME, game.round.denounceable)), Influence(ME)))
    history = History().noted(game, NOW).noted(game, NOW + timedelta(seconds=5))
    assert [(entry.fouls, entry.catches) for entry in history.entries] == [(1, 1)]


def test_two_tabs_merge_in_the_order_of_play():
    early = History().noted(finished(dealt(2)), NOW)
    late = History().noted(finished(dealt(1)), NOW + timedelta(hours=1))
    assert late.merged(early) == early.merged(late) == History(early.entries + late.entries)


def test_only_the_latest_rounds_are_kept():
    many = History(tuple(RoundNote(n, n, 1, 0, 0) for n in range(KEPT)))
    kept = many.noted(finished(dealt(KEPT)), NOW).entries
    assert (len(kept), kept[-1].seed) == (KEPT, KEPT)


def test_a_history_of_format_1_opens():
    assert HISTORY.load(sample_of(HISTORY)).entries == (
        RoundNote(at=1767225600, seed=7, round=1, fouls=2, catches=0),
        RoundNote(at=1767225900, seed=7, round=2, fouls=0, catches=1),
    )
