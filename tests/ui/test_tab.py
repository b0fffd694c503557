import json
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.ui.runtime.tab import Tab
from tests.browser import workbench
from tests.ui.wire import Wire

COUNT = "workbench.count"
KEY = "local/count"


@pytest.fixture(autouse=True)
def bench(monkeypatch):
    monkeypatch.setitem(sys.modules, "maumau.ui.pages.learn", workbench)


def counted(wire):
    return workbench.COUNT.load(wire.stored[KEY])


def test_an_action_sent_again_is_applied_once():
    wire = Wire()
    first, second = wire.step(COUNT), wire.step(COUNT)
    wire.send([first])
    wire.hear(wire.send([first, second]))
    assert (counted(wire), wire.reply["ack"]) == (2, 2)


def test_a_write_is_repeated_until_the_browser_has_heard_it():
    wire = Wire()
    step = wire.step(COUNT)
    wire.send([step])
    wire.hear(wire.send([step]))
    assert counted(wire) == 1
    assert wire.send([])["writes"] == {}


def test_an_action_whose_reply_died_with_the_server_is_applied_once_by_the_next():
    wire = Wire()
    wire.act(COUNT)
    lost = wire.step(COUNT)
    wire.send([lost])
    wire.connect(queue=[lost])
    assert counted(wire) == 2


def test_a_hello_meant_for_another_server_is_not_believed():
    hello = {"url": "http://127.0.0.1/", "locale": "en", "stored": {}, "fresh": True}
    stale = json.dumps({"session": "old", "queue": [], "hello": hello})
    assert "page" not in json.loads(Tab().answer(stale))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"maumau":"count","format":1,"data":"many"}', "damaged"),
        ('{"maumau":"count","form', "damaged"),
        ('{"maumau":"count","format":2,"data":7}', "newer version"),
        ('{"maumau":"progress","format":1,"data":7}', "another kind"),
    ],
)
def test_unreadable_data_is_explained_and_kept_until_it_is_set_aside(text, cause):
    wire = Wire(stored={KEY: text})
    wire.act(COUNT)
    assert cause in wire.text
    assert "Count 1" in wire.text
    assert wire.stored[KEY] == text
    wire.act("shell.rescue", key=KEY)
    assert wire.downloads == {"maumau-count.json": text}
    wire.act("shell.set-aside", key=KEY)
    assert (counted(wire), wire.stored[f"{KEY}.unreadable"]) == (1, text)
    assert cause not in wire.text


@pytest.mark.parametrize(("locale", "word"), [("pt-PT", "Aprender"), ("de", "Learn")])
def test_the_browsers_language_picks(locale, word):
    assert word in Wire(locale=locale).text


def test_the_switch_overrides_the_browsers_language_for_good():
    wire = Wire(locale="en-US")
    wire.act("shell.speak", language="pt")
    assert "Aprender" in Wire(locale="en-US", stored=wire.stored).text


@pytest.mark.parametrize(
    ("do", "values"),
    [
        ("os.system", {}),
        ("shell.speak", {"language": "fr"}),
        ("shell.arrive", {"url": "http://["}),
        ("workbench.moved", {"tap": {"said": "play 1Z", "at": 0}}),
        ("workbench.moved", {"tap": {"said": "draw", "at": -1}}),
    ],
)
def test_a_bad_action_gets_a_message_and_changes_nothing(do, values):
    wire = Wire()
    wire.act(do, **values)
    assert "could not be understood" in wire.text
    assert wire.stored == {}


@settings(derandomize=True, max_examples=60)
@given(st.text() | st.binary() | st.dictionaries(st.text(), st.integers()).map(json.dumps))
def test_a_message_that_is_no_request_gets_no_page(message):
    assert "page" not in json.loads(Tab().answer(message))
