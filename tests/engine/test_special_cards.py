"""The card effects, rules 11 and 12, the rule sets and house rules."""

import pytest

from maumau.engine import CEARENSE, RULE_SETS, Colour, Effect, Group, Power, Rank, Suit
from tests.engine.drawn import cards, fouls, house, play, sizes, table


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
@pytest.mark.parametrize(
    ("discard", "clockwise", "turn", "now_clockwise"),
    [
        ("AS", True, "Caio", True),
        ("AS", False, "Caio", False),
        ("QS", True, "Duda", False),
        ("QS", False, "Bia", True),
        ("8S", False, "Duda", False),
    ],
)
def test_an_ace_skips_and_a_queen_reverses(rules, discard, clockwise, turn, now_clockwise):
    game = table(Ana=f"{discard} 2D 3D", top="5S", clockwise=clockwise, rules=rules)
    play(game, f"Ana: play {discard}")
    assert (game.turn, game.clockwise) == (turn, now_clockwise)


def test_a_skip_follows_the_direction():
    game = table(Ana="AS 2D 3D", Edu="4D", top="5S", clockwise=False)
    assert play(game, "Ana: play AS").turn == "Duda"


@pytest.mark.parametrize(
    ("clockwise", "hit", "turn"), [(True, "Duda", "Bia"), (False, "Bia", "Duda")]
)
def test_a_nine_makes_the_previous_player_draw_one_at_once(clockwise, hit, turn):
    game = play(table(Ana="9S 2D 3D", top="5S", clockwise=clockwise), "Ana: play 9S")
    assert (sizes(game)[hit], sizes(game)[turn], game.turn, game.owed) == (4, 3, turn, 0)
    assert fouls(game) == []


def test_a_jack_goes_on_anything_and_waits_for_its_call():
    game = play(table(Ana="JH 2D 3D", top="5S"), "Ana: play JH")
    assert (game.turn, game.suit, game.playable) == ("Ana", None, ())
    assert [move.suit for move in game.options()] == list(Suit)


def test_only_the_called_suit_or_another_jack_follows():
    game = table(Ana="JH 2D 3D", Bia="4H 4C JD", top="5S")
    play(game, "Ana: play JH", "Ana: call clubs")
    assert list(game.playable) == cards("4C JD")


def test_the_call_outlasts_draws_passes_and_fouls_but_not_a_discard():
    game = table(Bia="4H 4C 2D", Caio="4D 8C 8H", top="JH", suit=Suit.CLUBS)
    play(game, "Ana: draw", "Ana: pass", "Bia: play 4H")
    assert game.suit is Suit.CLUBS
    play(game, "Bia: play 4C", "Caio: play 4D")
    assert (game.suit, fouls(game)) == (Suit.DIAMONDS, [("Bia", "wrong-card", 1)])


def test_sevens_add_up_until_somebody_pays_which_ends_that_turn():
    game = table(Ana="7S 2D 3D", Bia="7H 4D 6D", Caio="2C", Duda="8H 3C 4C", top="5S")
    play(game, "Ana: play 7S", "Bia: play 7H")
    assert (game.turn, game.owed) == ("Caio", 4)
    play(game, "Caio: draw")
    assert (sizes(game)["Caio"], game.owed, game.turn) == (5, 0, "Duda")
    assert list(game.playable) == cards("8H")


def test_you_may_pay_although_you_could_answer():
    game = play(table(Ana="7H 2D", top="7S", owed=2), "Ana: draw")
    assert (sizes(game)["Ana"], game.turn, fouls(game)) == (4, "Bia", [])


def test_a_seven_on_a_paid_seven_starts_a_new_debt():
    game = table(Bia="7H 2D 3D", top="7S", owed=6)
    assert play(game, "Ana: draw", "Bia: play 7H").owed == 2


@pytest.mark.parametrize(
    ("rules", "top", "answers"),
    [
        ("cearense", "7S", "7H 7S"),
        ("cearense", "KS", "KC KH KD"),
        ("cearense-makao-kings", "KD", "KH KD"),
        ("traditional", "7S", "7H 7S"),
    ],
)
def test_only_the_same_group_or_a_cancelling_card_answers_a_debt(rules, top, answers):
    game = table(Ana="7H 7S KC KH KD JS 2S 2D AS", top=top, owed=5, rules=RULE_SETS[rules])
    assert list(game.playable) == cards(answers)


def test_black_kings_add_up_and_a_red_one_wipes_out_the_whole_debt():
    game = table(Ana="KS 2D 3D", Bia="KC 4D 6D", Caio="KH 2C 3C", top="5S")
    assert play(game, "Ana: play KS", "Bia: play KC").owed == 10
    play(game, "Caio: play KH")
    assert (game.owed, game.turn, sizes(game)["Caio"]) == (0, "Duda", 2)


@pytest.mark.parametrize(
    ("rules", "king", "owed", "previous_draws"),
    [
        ("cearense", "KS", 5, 0),
        ("cearense", "KH", 0, 0),
        ("cearense-plain-kings", "KS", 0, 0),
        ("cearense-plain-kings", "KH", 0, 0),
        ("cearense-makao-kings", "KS", 0, 5),
        ("cearense-makao-kings", "KH", 5, 0),
        ("traditional", "KS", 0, 0),
        ("traditional", "KH", 0, 0),
    ],
)
def test_what_kings_do_depends_on_the_set(rules, king, owed, previous_draws):
    game = table(Ana=f"{king} 2D 3D", top=f"5{king[1]}", rules=RULE_SETS[rules])
    play(game, f"Ana: play {king}")
    assert (game.turn, game.owed, sizes(game)["Duda"]) == ("Bia", owed, 3 + previous_draws)


def test_a_table_can_move_an_effect_to_another_rank():
    game = table(Ana="8H JH 2D", top="5S", rules=house({"8": "wild", "J": "none"}))
    assert list(game.playable) == cards("8H")
    assert play(game, "Ana: play 8H").awaiting_call


def test_a_colours_effect_beats_its_ranks():
    rules = house({"red 2": "reverse", "2": "skip"})
    assert [str(rules.effect(card)) for card in cards("2H 2S")] == ["reverse", "skip"]


def test_a_ranks_effect_replaces_what_the_set_gave_its_colours():
    rules = house({"K": "skip"})
    assert [str(rules.effect(card)) for card in cards("KH KS")] == ["skip", "skip"]


def test_debts_of_different_groups_never_mix():
    game = table(Ana="2S 7H 3D", top="7S", owed=2, rules=house({"2": "next draws 2"}))
    assert list(game.playable) == cards("7H")


def test_a_cancelling_card_need_not_match():
    game = table(Ana="3D 4D 6D", top="7S", owed=4, rules=house({"3": "cancels 7"}))
    assert (play(game, "Ana: play 3D").owed, fouls(game)) == (0, [])


def test_house_rules_leave_the_set_as_it_was():
    house({"K": "none"})
    assert CEARENSE.effects[Group(Rank.KING, Colour.BLACK)] == Effect(Power.NEXT_DRAWS, 5)


@pytest.mark.parametrize(
    "parts",
    [(Power.NEXT_DRAWS, 0), (Power.PREVIOUS_DRAWS, -1), (Power.SKIP, 2), (Power.CANCELS, 0)],
)
def test_an_effect_must_make_sense(parts):
    with pytest.raises(ValueError, match=parts[0]):
        Effect(*parts)
