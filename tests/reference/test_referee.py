"""The referee's rulings, against the rules as a person would read them."""

from urllib.parse import parse_qsl

import pytest

from maumau.engine import CEARENSE, RULE_SETS
from maumau.house.rules import HOUSE, House
from maumau.reference.referee import hear
from maumau.reference.referee.hearing import Inquiry
from maumau.text import Language, Words
from maumau.ui.kit import el
from maumau.ui.pages.referee.inquiry import asking, said
from maumau.ui.pages.referee.verdict import verdict
from tests.engine.drawn import house
from tests.ui.wire import Wire, text_of

TRADITIONAL, MAKAO = RULE_SETS["traditional"], RULE_SETS["cearense-makao-kings"]
WILD = house({"3": "wild", "4": "skip", "5": "next draws 3", "6": "wild", "J": "none"})


def ruled(query, rules=CEARENSE):
    _, ruling = hear(dict(parse_qsl(query)), rules)
    return " ".join([ruling.finding, *(f"{who}:{cards}" for who, cards in ruling.draws)])


@pytest.mark.parametrize("rules", [CEARENSE, WILD], ids=["default", "every stand-in special"])
@pytest.mark.parametrize(
    ("answers", "ruling"),
    [
        ("shout=no&next=nothing", "missed-shout accused:5"),
        ("shout=no&next=drew", "missed-shout accused:5"),
        ("shout=no&next=discarded", "late-denunciation denouncer:5"),
        ("shout=no&next=passed", "late-denunciation denouncer:5"),
        ("shout=yes", "wrong-denunciation denouncer:5"),
        ("shout=early&next=nothing", "missed-shout accused:5"),
        ("shout=slow&next=drew", "missed-shout accused:5"),
        ("shout=slow&next=discarded", "late-denunciation denouncer:5"),
        ("shout=slow&next=passed", "late-denunciation denouncer:5"),
        ("shout=prompted&next=nothing", "missed-shout accused:5"),
        ("shout=many", "wrong-denunciation denouncer:5"),
        ("shout=paid", "wrong-denunciation denouncer:5"),
    ],
)
def test_a_denunciation(answers, ruling, rules):
    assert ruled(f"case=denunciation&{answers}", rules) == ruling


@pytest.mark.parametrize("rules", [CEARENSE, WILD], ids=["default", "every stand-in special"])
@pytest.mark.parametrize(
    ("deed", "ruling"),
    [
        ("wrong-card", "wrong-card player:1"),
        ("played-early", "out-of-turn player:1"),
        ("drew-early", "out-of-turn player:1"),
        ("deal", "collusion player:1 partner:1"),
        ("meddled", "influence player:1"),
        ("shouted", "no-foul"),
        ("drew-twice", "refused"),
        ("passed-early", "refused"),
    ],
)
def test_a_foul(deed, ruling, rules):
    assert ruled(f"case=foul&deed={deed}", rules) == ruling


@pytest.mark.parametrize(
    ("answers", "rules", "ruling"),
    [
        ("case=fit&top=5H&card=5H", CEARENSE, "fits"),
        ("case=fit&top=5H&card=6D", CEARENSE, "wrong-card player:1"),
        ("case=fit&top=5H&card=JS", CEARENSE, "fits"),
        ("case=fit&top=8H&card=JS", WILD, "wrong-card player:1"),
        ("case=fit&top=JH&suit=clubs&card=2H", CEARENSE, "wrong-card player:1"),
        ("case=fit&top=JH&suit=clubs&card=2C", CEARENSE, "fits"),
        ("case=fit&top=7H&owed=yes&card=7S", CEARENSE, "fits"),
        ("case=fit&top=7H&owed=yes&card=JH", CEARENSE, "wrong-card player:1"),
        ("case=fit&top=7H&owed=no&card=JH", CEARENSE, "fits"),
        ("case=fit&top=KS&owed=yes&card=KH", CEARENSE, "fits"),
        ("case=fit&top=KH&owed=yes&card=KS", MAKAO, "wrong-card player:1"),
        ("case=debt&group=7&row=3", CEARENSE, "owed next:6"),
        ("case=debt&group=7&row=8", CEARENSE, "owed next:16"),
        ("case=debt&group=black K&row=2", CEARENSE, "owed next:10"),
        ("case=debt&group=9", CEARENSE, "hit previous:1"),
        ("case=debt&group=black K", MAKAO, "hit previous:5"),
        ("case=debt&group=5&row=2", WILD, "owed next:6"),
        ("case=foul&deed=shouted", TRADITIONAL, "false-shout player:5"),
    ],
)
def test_the_tables_rules_decide(answers, rules, ruling):
    assert ruled(answers, rules) == ruling


def test_an_early_shout_under_the_traditional_set_costs_five_and_leaves_no_silence():
    ruling = ruled("case=denunciation&shout=early", TRADITIONAL)
    assert ruling == "wrong-denunciation accused:5 denouncer:5"


def test_the_way_out_of_a_debt_is_what_is_left_in_the_decks():
    def way_out(group, row):
        _, ruling = hear({"case": "debt", "group": group, "row": row}, CEARENSE)
        return sorted(map(str, ruling.way_out))

    assert (way_out("7", "1"), way_out("7", "8")) == (["7"], [])
    assert (way_out("black K", "3"), way_out("black K", "4")) == (["black K", "red K"], ["red K"])


@pytest.mark.parametrize("rules", [CEARENSE, TRADITIONAL, WILD], ids=["default", "trad", "wild"])
def test_every_path_ends_in_words_and_in_a_few_taps(rules):
    def walk(answers):
        heard, now = hear(answers, rules)
        assert heard == answers
        for words in map(Words, Language):
            is_asked = isinstance(now, Inquiry)
            shown = asking(words, heard, now) if is_asked else verdict(words, rules, now, None)
            assert el("div", said(words, heard), shown).children
        if not isinstance(now, Inquiry):
            assert now.grounds
            return len(answers)
        some = [value for value in now.options if now.name not in ("top", "card") or "S" in value]
        return max(walk({**answers, now.name: value}) for value in some)

    depths = {case: walk({"case": case}) for case in ("denunciation", "foul", "debt", "fit")}
    assert depths == {"denunciation": 3, "foul": 2, "debt": 3, "fit": 4}


def test_a_table_where_no_card_hits_has_no_case_of_debt():
    rules = house({"7": "none", "9": "none", "K": "none"})
    assert list(hear({"case": "debt"}, rules)[1].options) == ["denunciation", "fit", "foul"]


def shown(wire, name):
    return [text_of(node) for node in wire.elements if name in node[1].get("class", "").split()]


def test_the_page_says_who_draws_and_whose_word_it_is():
    wire = Wire("referee?case=denunciation&shout=no&next=passed", "pt")
    assert shown(wire, "ruling") == ["Tarde demais!Quem denunciou compra 5 cartas"]
    assert shown(wire, "badge") == ["Cearense", "Regra nossa"]
    assert "Passar a vez ou pagar uma dívida também encerra o prazo" in wire.text


def test_the_page_follows_this_browsers_rules_and_passes_over_a_bad_answer():
    stored = {"local/house": HOUSE.dump(House("cearense-makao-kings"))}
    wire = Wire("referee?case=debt&group=red+K&row=99", stored=stored)
    assert "How many in a row" in wire.text
    wire.go("referee?case=debt&group=red+K&row=2")
    assert shown(wire, "draws") == ["The player on turn draws 10 cards"]
