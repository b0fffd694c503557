"""A teacher's draft in the workshop, and what the checker makes of it."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from maumau.content.documents import document
from maumau.content.errors import ContentError
from maumau.content.lesson import read_lesson
from maumau.content.prose import Prose
from maumau.content.scenario import Scenario
from maumau.content.scenario_reader import read_scenario
from maumau.course.proof import faults
from maumau.saving.stored import Stored

DRAFT_LIMIT = 50_000

DRAFT = Stored("workshop", str)


@dataclass(frozen=True, slots=True)
class Trial:
    kind: Literal["scenario", "lesson"]
    faults: tuple[ContentError, ...]
    scenario: Scenario | None = None
    """There whenever it can be played, even with faults."""


@cache
def sample() -> str:
    return Path(__file__).with_name("sample.yaml").read_text(encoding="utf-8")


def require_small(size: int) -> None:
    if size > DRAFT_LIMIT:
        raise ContentError("workshop.too-large", limit=DRAFT_LIMIT // 1000)


@lru_cache(maxsize=32)
def try_out(source: str) -> Trial:
    prose = Prose()
    try:
        require_small(len(source))
        node = document(source)
        if node.is_map and node.get("scenarios"):
            read_lesson(node, "draft", prose)
            return Trial("lesson", _by_line(prose.gaps))
        scenario = read_scenario(node, prose)
    except ContentError as error:
        return Trial("scenario", _by_line([error, *prose.gaps]))
    return Trial("scenario", _by_line([*prose.gaps, *faults(scenario)]), scenario)


def _by_line(errors: list[ContentError]) -> tuple[ContentError, ...]:
    return tuple(sorted(errors, key=lambda error: error.line))
