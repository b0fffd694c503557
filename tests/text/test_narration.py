import pytest
from hypothesis import given, settings

from maumau.content.notation import read_effect, read_move
from maumau.engine import RULE_SETS, Foul, Luck, Refusal, Suit, View
from maumau.engine import events as ev
from maumau.text import Language, Words
from maumau.text.narration import tell, tell_effect, tell_foul, tell_move, tell_refusal, why
from tests.engine.drawn import play, table
from tests.engine.wild_games import any_move, rounds, seeds

PT, EN = Words(Language.PT), Words(Language.EN)


def test_a_player_is_named_and_the_reader_is_you():
    game = play(table(Ana="7S 2D", top="5S"), "Ana: play 7S", "Bia: denounce Ana")
    assert [tell(EN, event, "Bia") for event in game.events] == [
        "Ana played 7♠.",
        "Ana came down to one card.",
        "You owe 2 cards.",
        "You denounced Ana.",
        "Ana did not shout MAUMAU in time. That costs 5 cards!",
    ]
    assert [tell(PT, event, "Ana") for event in game.events] == [
        "Você jogou 7♠.",
        "Você ficou com uma carta.",
        "Bia deve 2 cartas.",
        "Bia denunciou você.",
        "Você não gritou MAUMAU a tempo. Compra 5 cartas!",
    ]


def test_a_name_stays_as_it_was_written():
    assert tell(EN, ev.Passed("zé {n}"), "Ana") == "zé {n} passed."


@pytest.mark.parametrize("words", [PT, EN])
def test_only_a_shout_that_counts_is_told_as_maumau(words):
    assert "MAUMAU" in tell(words, ev.Shouted("Ana", counts=True))
    assert "MAUMAU" not in tell(words, ev.Shouted("Ana", counts=False))


@pytest.mark.parametrize("words", [PT, EN])
def test_each_refusal_and_foul_has_its_own_words(words):
    assert len({tell_refusal(words, reason) for reason in Refusal}) == len(Refusal)
    assert len({tell_foul(words, foul) for foul in Foul}) == len(Foul)


def test_a_move_is_told_as_an_instruction():
    moves = [read_move(f"Ana: {move}") for move in ("play 5H", "call clubs", "collude Bia, Caio")]
    assert [tell_move(PT, move) for move in moves] == [
        "Jogue 5♥",
        "Peça paus",
        "Combine o jogo com Bia e Caio",
    ]


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        ("previous draws 1", "quem vem antes compra 1 carta"),
        ("cancels black K", "anula a dívida de rei preto"),
        ("cancels red Q", "anula a dívida de dama vermelha"),
    ],
)
def test_an_effect_is_told_with_its_number_or_group(effect, told):
    assert tell_effect(PT, read_effect(effect)) == told


SILENT = ["Ana: play 5H"]


@pytest.mark.parametrize(
    ("position", "moves", "reason"),
    [
        ({}, ["Ana: play 2C"], "only its colour"),
        ({"top": "5D"}, ["Ana: play 2C"], "2♣ has neither the rank nor the suit of 5♦"),
        ({"top": "JC", "suit": Suit.HEARTS}, ["Ana: play 2C"], "J♣ stopped counting"),
        ({"top": "JS", "suit": Suit.HEARTS}, ["Ana: play 2C"], "call was hearts"),
        ({"top": "7C", "owed": 4}, ["Ana: play 2C"], "sharing the suit of 7♣ is no help"),
        ({"top": "7C", "owed": 4}, ["Ana: play 5H"], "draw 4 cards"),
        ({"Ana": "JS", "top": "7C", "owed": 2}, ["Ana: play JS"], "no way out of a debt"),
        ({"Ana": "7C", "top": "KC", "owed": 5}, ["Ana: play 7C"], "do not mix"),
        ({}, ["Bia: draw"], "It was Ana’s turn. Nobody else"),
        ({"Ana": "AS 2C"}, ["Ana: play AS", "Bia: draw"], "You lost a turn to A♠"),
        ({"Ana": "QS 2C"}, ["Ana: play QS", "Bia: draw"], "Q♠ reversed"),
        ({"top": "7C", "owed": 2}, ["Ana: draw", "Ana: play 2C"], "Paying a debt ends"),
        ({}, [*SILENT, "Ana: play 2C"], "one card a turn"),
        ({}, [*SILENT, "Caio: denounce Ana"], "without shouting"),
        ({}, ["Ana: shout", *SILENT, "Caio: denounce Ana"], "too soon"),
        ({}, [*SILENT, "Bia: draw", "Ana: shout", "Caio: denounce Ana"], "already drawn"),
        ({}, [*SILENT, "Bia: play 8H", "Caio: denounce Ana"], "when Bia played"),
        ({}, [*SILENT, "Bia: draw", "Bia: pass", "Bia: denounce Ana"], "when you passed"),
        ({"Ana": "7S 2C"}, ["Ana: play 7S", "Bia: draw", "Caio: denounce Ana"], "Bia paid"),
        ({}, [*SILENT, "Ana: shout", "Caio: denounce Ana"], "had shouted"),
        ({"Ana": "2C"}, ["Caio: denounce Ana"], "already on one card"),
        ({}, [*SILENT, "Bia: denounce Ana", "Caio: denounce Ana"], "already paid"),
        ({}, ["Caio: denounce Ana"], "Ana held 2 cards"),
        ({"rules": RULE_SETS["traditional"]}, ["Ana: shout"], "You shouted while holding 2 cards"),
    ],
)
def test_why_names_the_cause_of_that_very_foul(position, moves, reason):
    game = play(table(**{"Ana": "5H 2C", "Bia": "8H 3D 4D", "top": "5S"} | position), *moves[:-1])
    move = read_move(moves[-1])
    view = View.of(game, move.who)
    assert reason in why(EN, view, move, game.apply(move)[-1])


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(rounds(), seeds)
def test_whatever_happens_can_be_told_in_whole_sentences(game, seed):
    luck = Luck(seed)
    for _ in range(100):
        if game.refusal(move := any_move(game, luck)):
            continue
        words, view = luck.pick([PT, EN]), View.of(game, luck.pick(game.players))
        events = game.apply(move)
        told = [tell(words, event, view.me) for event in events]
        told += [why(words, view, move, e) for e in events if isinstance(e, ev.Penalty)]
        for text in (*told, tell_move(words, move) + "."):
            assert not text[0].islower()
            assert text[-1] in ".!"
            assert "None" not in text
            assert ". you" not in text
            assert ". você" not in text
