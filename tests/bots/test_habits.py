from dataclasses import fields, replace

import pytest

from maumau.bots import habits
from maumau.bots.characters import CHARACTERS, Difficulty, Habits
from maumau.engine import Denounce, Luck, Play, Shout, Suit, View
from maumau.text import Language, Words
from tests.engine.drawn import card, fouls, play, table

SAINT = Habits(watches=0, forgets=0)
SILENT = ("Ana: play 5H",)
SHOUTED = (*SILENT, "Ana: shout")


def does(game, who, ask=habits.interjection, **chances):
    return ask(replace(SAINT, **chances), View.of(game, who), Luck(0))


def after(*moves, **drawn):
    return play(table(Ana="5H 9C", Bia="2H 3S 8D", top="5S", **drawn), *moves)


def test_a_shout_has_one_chance():
    assert does(after(*SILENT), "Ana", habits.shout) == Shout("Ana")
    assert does(after(*SILENT), "Ana", habits.shout, forgets=1) is None
    assert does(after(*SILENT), "Bia", habits.shout) is None
    assert does(after(*SILENT, "Caio: influence"), "Ana", habits.shout) is None


@pytest.mark.parametrize(
    ("moves", "habit", "verdict"),
    [
        (SILENT, "watches", ("Ana", "missed-shout", 5)),
        ((*SILENT, "Bia: draw"), "watches", ("Ana", "missed-shout", 5)),
        ((*SILENT, "Bia: play 2H"), "late", ("Duda", "late-denunciation", 5)),
        (SHOUTED, "mistakes", ("Duda", "wrong-denunciation", 5)),
    ],
)
def test_each_way_of_denouncing_has_its_own_occasion(moves, habit, verdict):
    game = after(*moves)
    others = {name: 1 for name in ("watches", "late", "mistakes") if name != habit}
    assert does(game, "Duda", **others) is None
    assert does(game, "Ana", **{habit: 1}) is None
    assert does(game, "Duda", **{habit: 1}) == Denounce("Duda", "Ana")
    game.apply(Denounce("Duda", "Ana"))
    assert fouls(game) == [verdict]
    assert does(game, "Caio", watches=1, late=1, mistakes=1) is None


@pytest.mark.parametrize("special", ["AS", "QS"])
def test_only_the_player_who_lost_the_turn_jumps_in(special):
    game = table(Ana="AS QS 2C", Bia="2S 3H", Caio="3S 4H", Duda="4S 6H", top="5S")
    play(game, f"Ana: play {special}")
    jumps = [does(game, who, jumps=1) for who in game.players]
    assert jumps == [None, Play("Bia", card("2S")), None, None]
    game.apply(jumps[1])
    assert fouls(game) == [("Bia", "out-of-turn", 1)]
    assert does(game, "Bia", jumps=1) is None


def test_a_beggar_asks_once_for_their_longest_suit():
    game = play(table(Ana="JS 2C 3C", Caio="2D 3D 4H", top="5S"), "Ana: play JS")
    plea = does(game, "Caio", begs=1)
    assert plea == habits.Plea("Caio", Suit.DIAMONDS)
    assert does(game, "Ana", begs=1) is None
    game.apply(plea.move)
    assert fouls(game) == [("Caio", "influence", 1)]
    assert does(game, "Caio", begs=1) is None


def test_a_deal_is_against_whoever_shouted_and_costs_both_partners():
    game = after(*SHOUTED)
    offer = does(game, "Caio", deals=1)
    assert offer.against == "Ana"
    assert does(game, offer.to, habits.accepts, accepts=1)
    assert not does(game, "Ana", habits.accepts, accepts=1)
    game.apply(offer.move)
    assert fouls(game) == [("Caio", "collusion", 1), (offer.to, "collusion", 1)]


def test_seven_watchers_catch_about_as_often_as_three():
    def caught(game):
        views = [View.of(game, who) for who in game.players]
        sharp, luck = replace(SAINT, watches=0.3), Luck(0)
        tries = (any(habits.denunciation(sharp, view, luck) for view in views) for _ in range(1000))
        return sum(tries) / 1000

    crowd = after(*SILENT, Edu="AC AD", Fabi="QC QD", Gil="KC KD", Hugo="7C 7D")
    assert [caught(after(*SILENT)), caught(crowd)] == pytest.approx([1 - 0.7**3] * 2, abs=0.04)


@pytest.mark.parametrize("character", CHARACTERS.values(), ids=list(CHARACTERS))
def test_a_harder_table_watches_more_and_slips_less(character):
    easy, normal, hard = (character.at(difficulty).habits for difficulty in Difficulty)
    assert easy.watches < normal.watches < hard.watches < 1
    assert easy.forgets > normal.forgets > hard.forgets > 0


def test_the_cast_fills_a_table_shows_every_habit_and_is_introduced():
    assert len(CHARACTERS) >= 7
    assert max(map(len, CHARACTERS)) <= 6
    for habit in fields(Habits):
        assert any(getattr(each.habits, habit.name) for each in CHARACTERS.values())
    bios = {Words(language)(f"bots.{name}") for language in Language for name in CHARACTERS}
    assert len(bios) == 2 * len(CHARACTERS)
