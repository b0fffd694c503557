"""The table and the line to the server, on the workbench."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from maumau.engine import Call, Card, Denounce, Play, Shout, Suit
from maumau.home import HOME
from tests.browser.learner import DESKTOP, SMALL_PHONE
from tests.browser.server import Server


@pytest.fixture(scope="module")
def bench():
    with Server(HOME / "tests/browser/workbench.py") as running:
        yield running


def play(code):
    return Play("Ana", Card.of(code))


def test_one_tap_raises_a_card_and_the_second_discards_it(newcomer, bench):
    ana = newcomer(at=bench, motion=True).open()
    corner = {"x": 18, "y": 24}
    ana.find("[data-card='9C'] x-card").tap(position=corner)
    ana.find("[data-card='5H'] x-card").tap(position=corner)
    assert ana.settle().at == 0
    expect(ana.find(".raised")).to_have_attribute("data-card", "5H")
    ana.find("[data-card='5H'] x-card").tap(position=corner)
    assert (ana.settle().top, ana.hand) == ("5H", ["9C", "JD"])


def test_a_card_dragged_to_the_table_is_played_and_one_dragged_aside_is_not(newcomer, bench):
    ana = newcomer(size=DESKTOP, at=bench).open()
    for (aside, up), top in (((90, 0), "5S"), ((0, 250), "5H")):
        box, mouse = ana.find("[data-card='5H']").bounding_box(), ana.page.mouse
        x, y = box["x"] + 18, box["y"] + 24
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + aside, y - up, steps=5)
        mouse.up()
        assert (ana.settle().top, ana.find(".raised").count()) == (top, 0)


def test_a_wrong_card_comes_back_with_its_penalty(newcomer, bench):
    ana = newcomer(at=bench, motion=True).open().move(play("9C"))
    assert (ana.top, len(ana.hand)) == ("5S", 4)
    assert {"5H", "JD", "9C"} < set(ana.hand)
    expect(ana.find(".thrown, .air *")).to_have_count(0)


def test_the_suit_picker_allows_a_shout_and_cannot_be_dismissed(newcomer, bench):
    ana = newcomer(at=bench).open("?hand=JD+9C").move(play("JD"))
    ana.keys("Escape").tap("button.seat").keys("Escape").move(Shout("Ana")).reload()
    expect(ana.find(".picker")).to_be_visible()
    ana.move(Call("Ana", Suit.HEARTS))
    expect(ana.find(".called")).to_have_text("hearts")
    assert ana.at == 3


def test_the_keyboard_alone_plays_and_moves_are_announced(newcomer, bench):
    ana = newcomer(size=DESKTOP, at=bench).open()
    ana.keys(*["ArrowRight"] * 3, "Enter", "Enter", "Tab", "Enter", "x", "Enter")
    assert (ana.top, ana.at) == ("JD", 3)
    heard = ana.find("[role=log]").inner_text()
    assert all(word in heard for word in ("J♦", "hearts", "Bia"))


def test_a_warning_holds_the_move_until_the_learner_insists(newcomer, bench):
    ana = newcomer(at=bench).open("?warn=1").move(play("9C"))
    assert ana.tap("[data-tap=cancel]").at == 0
    assert ana.move(play("9C")).tap("[data-tap=insist]").at == 1


def test_an_arrow_key_drops_the_warning_with_its_card(newcomer, bench):
    ana = newcomer(size=DESKTOP, at=bench).open("?warn=1").move(play("9C"))
    expect(ana.find(".warning")).to_be_visible()
    ana.find("[data-card='9C']").focus()
    expect(ana.keys("ArrowLeft").find(":is(.warning, .raised)")).to_have_count(0)


def test_a_double_tap_draws_once_and_rapid_taps_all_count(newcomer, bench):
    ana = newcomer(size=DESKTOP, at=bench).open()
    ana.find(".bar [data-tap=draw]").dblclick(delay=120)
    assert (ana.settle().at, len(ana.hand)) == (1, 4)
    ana.find(".counter").evaluate("button => { for (let n = 0; n < 20; n++) button.click() }")
    expect(ana.find(".counter")).to_have_text("Count 20")


def test_the_clock_stops_in_a_hidden_tab(newcomer, bench):
    ana = newcomer(at=bench).open("?delay=20")
    hide = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    ana.page.evaluate(hide, True)
    ana.move(play("5H")).page.wait_for_timeout(400)
    assert ana.settle().at == 1
    ana.page.evaluate(hide, False)
    expect(ana.find("x-table")).not_to_have_attribute("data-at", "1")


def test_thirty_cards_and_eight_seats_work_on_a_small_phone(newcomer, bench):
    ana = newcomer(size=SMALL_PHONE, at=bench).open("?seats=8&cards=30")
    assert ana.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    for held in ana.find("button.held").all():
        held.locator("x-card").click(position={"x": 18, "y": 24})
        expect(held).to_have_attribute("aria-pressed", "true")
        ana.page.keyboard.press("Escape")
    assert len(ana.move(Denounce("Ana", "Iracema")).hand) == 35


def test_seats_are_picked_in_the_order_tapped(newcomer, bench):
    ana = newcomer(at=bench).open("?still=2&pick=seats&how=order")
    assert "['Duda', 'Ana', 'Bia', 'Caio']" in ana.pick(seats=["Duda", "Ana", "Bia", "Caio"]).text


def test_text_is_never_markup(newcomer, bench):
    text = "<img src=x onerror=alert(1)> [a](b) ![c](d)"
    ana = newcomer(at=bench).open("?" + urlencode({"text": text}))
    assert text in ana.text
    expect(ana.find("main :is(img, a)")).to_have_count(0)


def test_taps_made_while_the_server_is_down_count_once_it_is_back(newcomer, bench):
    ana = newcomer(at=bench).open().tap(".counter")
    bench.kill()
    try:
        ana.find(".counter").click()
        expect(ana.find(".offline")).to_contain_text("No connection", timeout=20_000)
    finally:
        bench.start()
    expect(ana.settle().find(".counter")).to_have_text("Count 2")
    assert ana.move(play("5H")).top == "5H"


def test_back_and_forward_follow_the_routes(newcomer, bench):
    ana = newcomer(at=bench).open("?text=first").press("Rules")
    assert ana.page.url.endswith("/rules")
    ana.page.go_back()
    expect(ana.find("main")).to_contain_text("Workbench")
    assert ana.settle().page.url.endswith("/?text=first")
    ana.page.go_forward()
    expect(ana.find("header [aria-current]")).to_have_text("Rules")


def test_more_than_the_line_can_carry_is_refused_and_the_page_goes_on(newcomer, bench):
    ana = newcomer(at=bench).open("results")
    ana.upload({f"photo{n}.jpg": bytes(4_000_000) for n in range(6)})
    assert "over the limit of 8 MB at a time" in ana.text
    expect(ana.go("learn").tap(".counter").find(".counter")).to_have_text("Count 1")
