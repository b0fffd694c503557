"""Which of our three kinds of YAML a document is."""

from typing import Literal

from maumau.content.lesson import Lesson, read_lesson
from maumau.content.prose import Prose
from maumau.content.records import Record, read_record
from maumau.content.scenario import Scenario
from maumau.content.scenario_reader import read_scenario
from maumau.content.tasks import TEACHING_KEYS
from maumau.content.tree import YamlNode

Kind = Literal["lesson", "scenario", "record"]


def kind_of(node: YamlNode) -> Kind:
    if node.is_map and node.get("scenarios"):
        return "lesson"
    teaches = node.is_map and any(node.get(key) for key in TEACHING_KEYS if key != "deal")
    return "scenario" if teaches else "record"


def read_as(kind: Kind, node: YamlNode, prose: Prose) -> Lesson | Scenario | Record:
    if kind == "lesson":
        return read_lesson(node, "draft", prose)
    return read_scenario(node, prose) if kind == "scenario" else read_record(node)
