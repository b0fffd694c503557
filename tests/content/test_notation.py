import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.content import ContentError
from maumau.content.notation import (
    read_card,
    read_effect,
    read_group,
    read_move,
    read_rank,
    read_suit,
    write_move,
)
from maumau.engine import FACES, RULE_SETS, Call, Card, Collude, Denounce, Draw, Play, Suit
from maumau.text import Language, Words
from maumau.text.words import face

PLAYERS = ("Ana Maria", "João", "Silva, Jr.", "007")


@pytest.mark.parametrize("language", Language)
def test_every_card_reads_back_from_each_way_of_writing_it(language):
    for card in FACES:
        for text in (str(card), face(card), face(card) + "\ufe0f", Words(language).card(card)):
            assert read_card(text) == read_card(text.lower()) == read_card(text.upper()) == card


@pytest.mark.parametrize(
    ("text", "code"),
    [("as de ouro", "AD"), (" Dez  de Paus ", "10C"), ("seven of spades", "7S"), ("Q ♡", "QH")],
)
def test_cards_as_people_type_them(text, code):
    assert read_card(text) == Card.of(code)


@pytest.mark.parametrize("text", ["5O", "5p", "KE", "10 O"])
def test_portuguese_suit_letters_are_explained(text):
    with pytest.raises(ContentError, match="C would mean both copas and clubs"):
        read_card(text)


@pytest.mark.parametrize(
    "text", ["", "5", "H", "1H", "11H", "5X", "5H 9C", "joker", "ace", "5H" * 500]
)
def test_what_is_not_a_card(text):
    with pytest.raises(ContentError, match="is not a card"):
        read_card(text)


def test_every_effect_of_every_rule_set_reads_back():
    for rules in RULE_SETS.values():
        for group, effect in rules.effects.items():
            assert read_group(str(group).upper()) == group
            assert read_effect(str(effect).upper()) == effect
    assert read_group("rei preto") == read_group("black K")


@pytest.mark.parametrize(
    "text", ["next draws", "next draws 0", "next draws -1", "skip 2", "cancels", "cancels red"]
)
def test_what_is_not_an_effect(text):
    with pytest.raises(ContentError):
        read_effect(text)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("ANA MARIA: PLAY rei de paus", Play("Ana Maria", Card.of("KC"))),
        ("joao:call Copas", Call("João", Suit.HEARTS)),
        ("007: denounce Silva, Jr.", Denounce("007", "Silva, Jr.")),
        ('007: collude joão,"Silva, Jr." , ana maria', Collude("007", (*PLAYERS[1:3], PLAYERS[0]))),
        ("Zé: draw", Draw("Zé")),
    ],
)
def test_moves(text, move):
    assert read_move(text, PLAYERS) == move


def test_a_huge_list_of_names_is_read_in_one_pass_or_refused():
    assert read_move(f"A: collude B,{' ' * 1_000_000},C, ") == Collude("A", ("B", "C"))
    with pytest.raises(ContentError, match="limit of 20 names"):
        read_move("A: collude " + "B," * 1_000_000)


def test_names_that_differ_only_in_case_are_not_guessed():
    assert read_move("ana: draw", ("Ana", "ana")).who == "ana"
    assert read_move("ANA: draw", ("Ana", "ana")).who == "ANA"


names = st.text() | st.text(' ,:"\\a\n')


@settings(derandomize=True, deadline=None)
@given(names, names, names)
def test_a_written_move_reads_back_whatever_the_names(a, b, c):
    for move in (Draw(a), Denounce(a, b), Collude(a, (b, c))):
        assert read_move(write_move(move)) == read_move(write_move(move), (a, b, c)) == move


TERMS = 'Ana: play call collude denounce next draws cancels red K 5 ٣ ² de H ♥ " , \\ :'.split()  # noqa: SIM905


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.lists(st.sampled_from(TERMS), max_size=6).map(" ".join))
def test_any_text_gives_a_value_or_an_error_in_both_languages(text):
    for read in (read_card, read_rank, read_suit, read_group, read_effect, read_move):
        try:
            found = [read(text)]
        except ContentError as error:
            found = [error.explain(Words(language)) for language in Language]
        assert all(found)
