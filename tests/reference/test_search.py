"""Questions as people ask them at the table, and the rule that answers each."""

import pytest

from maumau.engine import CEARENSE, Rule
from maumau.reference.search import find_rules
from maumau.text import Language, Words
from tests.engine.drawn import house

PT, EN = Words(Language.PT), Words(Language.EN)

QUESTIONS = """
pt 17 denúncia atrasada
pt 12 7 em cima de 7
pt 10 pode bater com coringa?
pt 15 dedurar
pt 16 até quando posso dedurar?
pt 15 esqueci de falar mau mau, e agora?
pt 17 acusei errado, compro quantas?
pt 14 gritei antes de jogar a carta, vale?
pt 12 posso jogar valete em cima do sete?
pt 11 coringa em cima de coringa pode?
pt 8 tenho que comprar até achar uma que sirva?
pt 8 comprei, posso jogar na mesma hora?
pt 9 acabaram as cartas do monte
pt 4 começa com quantas cartas?
pt 1 dá pra jogar com três pessoas?
pt 3 quem começa o jogo?
pt 5 a primeira carta foi um valete
pt 24 quanto vale o as
pt kings o que o rei vermelho faz?
pt previous-draws joguei um nove, quem compra?
pt reverse pra que serve a rainha?
pt 19 ele jogou e não era a vez dele
pt 21 pode dar pitaco no jogo dos outros?
pt 25 dois empataram na soma da mão
pt 26 a partida vai até quantos pontos?
pt 7 posso jogar duas cartas iguais juntas?
pt 18 botei a carta errada sem querer
pt 15 denumciar
en 10 can I finish on a wild card?
en 12 can you stack sevens?
en 12 can I play a jack on a 7
en 15 she didn't say maumau
en 16 how long do I have to catch someone?
en 17 what if I accuse someone by mistake?
en 13 when do I say mau mau?
en 8 do I have to play if I can?
en 8 can I pass without picking up?
en 9 the deck ran out
en 4 how many cards do we start with?
en 1 can two people play?
en 2 do we use the jokers?
en 6 who goes first in the next round?
en 24 how much is a queen worth?
en skip what does an ace do?
en kings can a red king block a black king?
en 11 how do I change the suit?
en 19 he played when it was not his turn
en 20 can we team up?
en 23 how does scoring work?
en 26 when is the game over?
pt 10 posso terminar a mão com um sete?
pt 16 o outro já jogou, ainda dá pra dedurar?
pt 15 quantas cartas leva quem não avisa que tá com uma?
pt 12 levei dois setes, compro quatro?
pt 11 depois do coringa tem que seguir o naipe?
pt 8 não tenho nada pra jogar, pego quantas?
pt 2 precisa de dois baralhos?
pt 23 quem fica em segundo ganha quanto?
pt skip o ás faz o quê?
pt 20 meu primo e minha irmã tão jogando juntos contra mim
en 10 does the last card still make the next person pick up?
en 17 I called him out but he had said it
en 14 is it ok to yell before I put the card down?
en 7 can I put a red six on a black six?
en 9 nothing left to pick up from
en 24 are face cards ten points?
en reverse which card switches the order of play?
en 5 what if the very first card flipped is an ace?
en 21 my friend keeps telling me which suit to choose
en 25 two of us have the same total
"""
WORDS = """
pt 25 MAOS EMPATADAS
pt 12 dívidas
pt skip ás
pt kings rei
pt 15 esqueci de gritar
pt 9 embaralhar
pt 9 embar
pt 7 regra 7
pt 12 7
pt reverse queen
en reverse queens
en 15 denounce
en 16 16
en 9 reshuffle
en 13 uno
en 15 I forgot to shout yesterday
en 4 how many cards
"""


@pytest.mark.parametrize("line", [*QUESTIONS.strip().split("\n"), *WORDS.strip().split("\n")])
def test_the_rule_that_answers_comes_first(line):
    language, rule, question = line.split(" ", 2)
    assert find_rules(Words(Language(language)), question, CEARENSE)[0] == rule


def test_a_late_denunciation_finds_its_price_and_its_deadline():
    assert find_rules(PT, "denúncia atrasada", CEARENSE)[:2] == ["17", "16"]
    assert find_rules(EN, "late denunciation", CEARENSE)[:2] == ["17", "16"]


@pytest.mark.parametrize("query", ["poker", "wing", "", "?!", "the", "recipe for carrot cake"])
def test_what_no_rule_is_about_finds_nothing(query):
    assert find_rules(EN, query, CEARENSE) == []


def test_a_card_that_the_table_changed_finds_the_rule_of_its_effect():
    assert find_rules(EN, "what does an eight do?", house({"8": "skip"}))[0] is Rule.SKIP
