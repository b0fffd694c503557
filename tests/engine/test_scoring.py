"""Rules 23 to 26."""

import pytest

from maumau.engine import Match, Result, Scoring, SetupError, count_hand
from tests.engine.drawn import EIGHT, FOUR, cards, play, table


def result(*counts):
    """The round that the player with 0 won, with counts in seat order."""
    hands = dict(zip(EIGHT, counts, strict=False))
    return Result(min(hands, key=hands.get), hands)


def match(scoring, *rounds, target=None):
    played = Match.begin(FOUR, "Ana", scoring, target)
    for counts in rounds:
        played = played.after(result(*counts))
    return played


@pytest.mark.parametrize(
    ("hand", "count"),
    [("", 0), ("AS", 1), ("KS QH JD", 30), ("7H 7H", 14), ("2C 3C 4C 5C 6C 7C 8C 9C 10C", 54)],
)
def test_an_ace_counts_one_a_court_ten_and_the_rest_their_number(hand, count):
    assert count_hand(card.rank for card in cards(hand)) == count


def test_the_lowest_count_is_best_however_many_cards_make_it():
    game = table(Ana="5H", Bia="KS", Caio="AC AD 2C 2D", Duda="4H 5D", top="5S")
    ended = play(game, "Ana: play 5H").result
    assert ended.counts == {"Ana": 0, "Bia": 10, "Caio": 6, "Duda": 9}
    assert ended.points == {"Ana": 100, "Bia": 0, "Caio": 50, "Duda": 25}


@pytest.mark.parametrize(
    ("counts", "points"),
    [
        ((0, 4, 4, 9, 12), [100, 50, 50, 25, 0]),
        ((9, 0, 4, 9, 12), [25, 100, 50, 25, 0]),
        ((7, 7, 7, 0), [50, 50, 50, 100]),
        ((0, 1, 1, 2, 2, 3, 3, 4), [100, 50, 50, 25, 25, 0, 0, 0]),
    ],
)
def test_equal_hands_share_a_place_in_full_and_none_is_skipped(counts, points):
    assert list(result(*counts).points.values()) == points


def test_a_match_is_to_three_wins_by_default_and_points_do_not_matter():
    two = match(Scoring.WINS, (0, 1, 2, 3), (0, 1, 2, 3), (9, 1, 0, 3))
    assert (two.totals, two.winner) == ({"Ana": 2, "Bia": 0, "Caio": 1, "Duda": 0}, None)
    assert two.after(result(0, 1, 2, 3)).winner == "Ana"


def test_a_match_for_points_is_to_300_by_default():
    nearly = match(Scoring.POINTS, (0, 1, 2, 3), (0, 1, 2, 3), (1, 0, 2, 3), (2, 1, 0, 3))
    assert nearly.totals == {"Ana": 275, "Bia": 250, "Caio": 175, "Duda": 0}
    assert nearly.winner is None
    assert nearly.after(result(2, 3, 1, 0)).winner == "Ana"


def test_of_several_past_the_target_the_leader_wins():
    played = match(Scoring.POINTS, (0, 1, 2, 3), (2, 0, 1, 3), target=125)
    assert (played.totals["Ana"], played.totals["Bia"], played.winner) == (125, 150, "Bia")


def test_level_leaders_play_another_round():
    level = match(Scoring.POINTS, (0, 1, 2, 3), (1, 0, 2, 3), target=150)
    assert (level.totals["Ana"], level.totals["Bia"], level.winner) == (150, 150, None)
    assert (level.level, level.after(result(2, 1, 0, 3)).level) == (True, False)
    assert level.after(result(2, 1, 0, 3)).winner == "Bia"


def test_no_round_follows_the_end_of_the_match():
    with pytest.raises(ValueError, match="over"):
        match(Scoring.WINS, (0, 1, 2, 3), (0, 1, 2, 3), target=1)


def test_a_result_must_be_of_the_matchs_own_players():
    with pytest.raises(SetupError):
        match(Scoring.WINS, (0, 1, 2, 3, 4))
