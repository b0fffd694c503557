"""Buttons, links and forms."""

from collections.abc import Mapping
from typing import TypeVar

from maumau.ui.kit.layout import icon
from maumau.ui.kit.nodes import Child, Node, call, el
from maumau.ui.runtime.actions import UPLOAD_LIMIT, Action

K = TypeVar("K")

Values = Mapping[str, object] | None


def button(label: Child, do: Action, values: Values = None, /, **attrs: object) -> Node:
    """Call `do(visit, **values)` when tapped.

    `look` is `primary`, `quiet`, `icon` or `danger`. A double tap counts once unless `repeat`
    is true. `autofocus` takes the keyboard's focus when the button appears.
    """
    look = attrs.pop("look", "")
    return el(f"button.button.{look}", label, type="button", click=call(do, values), **attrs)


def link(label: Child, to: str, /, **attrs: object) -> Node:
    """A link to an `href`. With a `look` (a button's, or `plain`) it is drawn as a button."""
    look = attrs.pop("look", None)
    return el(f"a.button.{look}" if look else "a", label, href=to, **attrs)


def form(
    do: Action, *children: Child, values: Values = None, keep: Action | None = None, **attrs: object
) -> Node:
    """Call `do` with `values` and the named fields; a name ending in `[]` gathers a list.

    With `live` true it is sent on every change. With `reset` true it is cleared once sent.

    Text that is typed and not sent waits in its field, through a reload or a visit elsewhere. It
    belongs to the screen, the form's `key` and `values`: name its subject there. If other
    actions must see it, give `keep`, which is called like `do` just before any of them. The
    fields then show what the page draws in them.
    """
    keeping = keep and call(keep, values)
    return el("form.stack", children, submit=call(do, values), keep=keeping, **attrs)


def submit(label: Child, /, *, look: str = "primary", **attrs: object) -> Node:
    return el(f"button.button.{look}", label, type="submit", **attrs)


def field(label: Child, name: str, value: object = "", /, **attrs: object) -> Node:
    """A line of text. What was typed stays until the server sends another `value`."""
    box = el("input", name=name, value=str(value), **{"autocomplete": "off", **attrs})
    return el("label.field", el("span", label), box)


def text_area(label: Child, name: str, value: str = "", /, **attrs: object) -> Node:
    box = el("textarea", name=name, value=value, spellcheck="false", **attrs)
    return el("label.field", el("span", label), box)


def select(label: Child, name: str, options: Mapping[K, str], chosen: K) -> Node:
    entries = [el("option", text, value=str(value)) for value, text in options.items()]
    return el("label.field", el("span", label), el("select", entries, name=name, value=str(chosen)))


def choice(label: Child, name: str, options: Mapping[K, Child], chosen: K) -> Node:
    """One of a few options, all in sight."""
    radios = [
        el(
            "label",
            el("input", type="radio", name=name, value=str(value), checked=value == chosen),
            el("span", text),
        )
        for value, text in options.items()
    ]
    return el("fieldset.choice", el("legend", label), el("div", radios))


def switch(label: Child, name: str, on: bool) -> Node:
    box = el("input", type="checkbox", name=name, checked=on)
    return el("label.switch", box, el("span", label))


def upload(label: Child, do: Action, /, *, many: bool = False, accept: str | None = None) -> Node:
    """Call `do(visit, files: list[Upload])` with the files chosen or dropped on it."""
    box = el(
        "input", type="file", multiple=many, accept=accept, upload=call(do), data_limit=UPLOAD_LIMIT
    )
    return el("label.button.upload.many" if many else "label.button.upload", icon("up"), label, box)


def print_button(label: Child) -> Node:
    """Print the page, without the menu and whatever has the class `no-print`."""
    return el("button.button.no-print", icon("print"), label, type="button", data_print=True)
