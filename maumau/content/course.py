"""The course: the built-in lessons, then those of a teacher's folder."""

import os
import pickle
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import cast

from maumau.content.decoding import file_error
from maumau.content.documents import only_document
from maumau.content.errors import ContentError, nearest
from maumau.content.lesson import NAME, Lesson, read_lesson
from maumau.content.proofreading import proofread
from maumau.content.prose import Prose
from maumau.content.scenario import Scenario
from maumau.content.scenario_reader import read_scenario
from maumau.engine import Rule
from maumau.home import HOME

CONTENT_VARIABLE = "MAUMAU_CONTENT"
READY_COURSE = Path(__file__).with_suffix(".pickle")
"""Only in a static site, whose build has read the course."""

_LESSONS = HOME / "lessons"


@dataclass(eq=False)
class Course:
    """What could be read. A file that cannot be used is left out, and named in `errors`."""

    lessons: list[Lesson] = field(default_factory=list)
    errors: list[ContentError] = field(default_factory=list)
    prose: Prose = field(default_factory=Prose)
    files: set[Path] = field(default_factory=set)
    """Every lesson and scenario file that was opened."""

    @property
    def scenarios(self) -> dict[str, Scenario]:
        return {id_: each for lesson in self.lessons for id_, each in lesson.scenarios.items()}

    def lesson_for(self, rule: Rule) -> Lesson | None:
        """The lesson that gives `rule` most room. Being a scenario's main rule counts most."""

        def room(lesson: Lesson) -> tuple[int, int]:
            taught = [scenario.teaches for scenario in lesson.scenarios.values()]
            return sum(rules[:1] == (rule,) for rules in taught), sum(rule in t for t in taught)

        return max((each for each in self.lessons if room(each)[1]), key=room, default=None)

    def add_folder(self, folder: Path) -> None:
        """Add the lessons of `folder/lessons`."""
        try:
            paths = yaml_files((folder / "lessons").iterdir())
        except (FileNotFoundError, NotADirectoryError):
            paths = []
        except OSError as error:
            self.errors.append(file_error(error, folder / "lessons"))
            return
        if not paths:
            self.errors.append(ContentError("scenario.no-lessons", file=str(folder)))
        for path in paths:
            self.add_lesson(path)

    def add_lesson(self, path: Path) -> None:
        """Add a lesson, whose scenarios are in `../scenarios/ID`."""
        self.files.add(path)
        lesson_id = _id_of(path)
        try:
            if not NAME.fullmatch(lesson_id):
                raise ContentError("scenario.bad-name", file=str(path), text=lesson_id)
            if lesson_id in _built_in_ids() and path.resolve().parent != _LESSONS.resolve():
                raise ContentError("scenario.built-in", file=str(path), text=lesson_id)
            if any(lesson.id == lesson_id for lesson in self.lessons):
                raise ContentError("scenario.same-lesson", file=str(path), text=lesson_id)
            lesson = proofread(only_document(path), lambda n: read_lesson(n, lesson_id, self.prose))
        except ContentError as error:
            self.errors += error.all
            return
        if scenarios := self._scenarios(lesson, path):
            self.lessons.append(replace(lesson, scenarios=scenarios))

    def _scenarios(self, lesson: Lesson, path: Path) -> dict[str, Scenario]:
        folder = Path(os.path.normpath(path.parent / os.pardir / "scenarios" / lesson.id))
        files = {file.stem.lower(): file for file in yaml_files(folder.glob("*"))}
        scenarios, read = {}, partial(read_scenario, prose=self.prose)
        for name, line in lesson.listed.items():
            try:
                if name not in files:
                    near, wanted = nearest(name, files), str(folder / f"{name}.yaml")
                    raise ContentError("scenario.no-file", line=line, near=near, path=wanted)
                self.files.add(files[name])
                scenarios[f"{lesson.id}/{name}"] = proofread(only_document(files[name]), read)
            except ContentError as error:
                self.errors += error.at(str(path)).all
        return scenarios


def _id_of(lesson: Path) -> str:
    return re.sub(r"^\d+[-_ ]+(?=.)", "", lesson.stem).lower()


@cache
def _built_in_ids() -> frozenset[str]:
    return frozenset(map(_id_of, yaml_files(_LESSONS.iterdir())))


def yaml_files(paths: Iterable[Path]) -> list[Path]:
    """The YAML files among `paths`, with `2-` before `10-`, and without editors' hidden ones."""

    def order(path: Path) -> list[str]:
        return [re.sub(r"\d+", lambda n: n[0].zfill(9), part.lower()) for part in path.parts]

    named = (path for path in paths if path.suffix.lower() in (".yaml", ".yml"))
    return sorted((path for path in named if not path.name.startswith((".", "~"))), key=order)


def course() -> Course:
    """The course that the app serves. It is read once."""
    return _course(os.environ.get(CONTENT_VARIABLE, ""))


@cache
def _course(extra: str) -> Course:
    if READY_COURSE.exists():
        return cast(Course, pickle.loads(READY_COURSE.read_bytes()))
    found = Course()
    found.add_folder(HOME)
    if extra:
        found.add_folder(Path(extra))
    return found
