"""Scenarios for tests: a sound one, and any other as the keys in which it differs."""

import re

import yaml

from maumau.content.documents import document
from maumau.content.notation import read_action
from maumau.content.scenario_reader import read_scenario
from maumau.course.attempt import Attempt, Say, Wait
from maumau.home import HOME
from maumau.text import Language, Words

EN, PT = Words(Language.EN), Words(Language.PT)

MANUAL = (HOME / "docs" / "scenarios.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)

HANDS = {"Ana": "5H 2S 8C", "Bia": "2H 3S 8D", "Caio": "4C 6H 10D", "Duda": "6S 3D 2C"}
TEXT = "{pt: Texto, en: Text}"
KEYS = {
    "title": TEXT,
    "teaches": "[7]",
    "learner": "Ana",
    "prompt": TEXT,
    "hints": f"[{TEXT}, {TEXT}]",
    "explanation": TEXT,
    "goal": "{discards: Ana}",
}
LESSON = f"title: {TEXT}\nsummary: {TEXT}\nintro: {TEXT}\nclosing: {TEXT}\n"


def source(table="top: 5S, turn: Ana", **changes):
    """A capitalised key is a hand. None leaves a key out, and `ask` replaces the goal."""
    hands = {name: changes.pop(name, cards).split() for name, cards in HANDS.items()}
    keys = KEYS | ({"goal": None} if "ask" in changes else {}) | changes
    laid = yaml.safe_dump(hands, default_flow_style=True, width=999).strip()
    lines = [f"{key}: {value}" for key, value in keys.items() if value is not None]
    return "\n".join([f"table: {{hands: {laid}, {table}}}", *lines, ""])


def scenario(*table, **changes):
    return read_scenario(document(source(*table, **changes)))


def played(scenario_, steps):
    """`steps` are the learner's moves, `wait` and `say N`, with commas between."""
    attempt = Attempt(scenario_)
    for step in filter(None, steps.split(", ")):
        if step.startswith("say"):
            attempt.take(Say(int(step[-1])))
        else:
            attempt.take(Wait() if step == "wait" else read_action(scenario_.learner, step))
    return attempt


def ending(scenario_, steps):
    outcome = played(scenario_, steps).outcome
    return outcome and outcome.ending


def folder(root, scenarios, lesson="01-mine", more=""):
    """A teacher's folder with one lesson."""
    (root / "lessons").mkdir(parents=True, exist_ok=True)
    listing = f"{LESSON}scenarios: [{', '.join(scenarios)}]\n{more}"
    (root / "lessons" / f"{lesson}.yaml").write_text(listing, encoding="utf-8")
    inside = root / "scenarios" / lesson.partition("-")[2]
    inside.mkdir(parents=True, exist_ok=True)
    for name, text in scenarios.items():
        (inside / f"{name}.yaml").write_text(text, encoding="utf-8")
    return root
