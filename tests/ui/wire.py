"""The browser's half of the protocol in Python, to drive pages with no browser."""

import base64
import json

from maumau.ui.runtime.tab import Tab


def walk(node):
    """Every element of a page, as (tag, attributes, children)."""
    if isinstance(node, list):
        yield node
        for child in node[2]:
            yield from walk(child)


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node[2]))


def upload(name, data, size=None):
    """A file as the browser sends it."""
    return {"name": name, "size": size or len(data), "data": base64.b64encode(data).decode()}


class Wire:
    def __init__(self, link="", locale="en", stored=None):
        self.url, self.locale, self.stored = f"http://127.0.0.1/{link}", locale, dict(stored or {})
        self.count, self.downloads = 0, {}
        self.connect(fresh=True)

    def connect(self, fresh=False, queue=()):
        """Meet a server that has never heard of us."""
        self.tab = Tab()
        self.reply = json.loads(self.tab.answer(None))
        hello = {"url": self.url, "locale": self.locale, "stored": self.stored, "fresh": fresh}
        self.hear(self.send(queue, hello=hello))

    def step(self, do, **values):
        self.count += 1
        return {"n": self.count, "do": do, "values": values}

    def send(self, queue, **more):
        request = {"session": self.reply["session"], "heard": self.reply["serial"], "queue": queue}
        return json.loads(self.tab.answer(json.dumps(request | more)))

    def hear(self, reply):
        self.reply = reply
        written = self.stored | reply["writes"]
        self.stored = {key: text for key, text in written.items() if text is not None}
        self.downloads |= {file["name"]: file["text"] for file in reply["downloads"]}
        if reply["redirect"]:
            self.url = reply["redirect"]["url"]

    def act(self, do, /, **values):
        self.hear(self.send([self.step(do) | {"values": values}]))

    def go(self, link):
        self.url = f"http://127.0.0.1/{link}"
        self.act("shell.arrive", url=self.url)

    @property
    def elements(self):
        return list(walk(self.reply["page"]))

    @property
    def text(self):
        return text_of(self.reply["page"])
