"""`maumau check`: prove scenarios, lessons and records."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from maumau.commands.terminal import Status, add_json, complain, progress, say, say_json
from maumau.content import ContentError
from maumau.content.course import CONTENT_VARIABLE, Course
from maumau.course.check import check, is_course
from maumau.text import Words

# With these there was nothing to find a fault in.
_UNUSABLE = ("no-such-file", "no-permission", "file-error", "scenario.nothing-here")


def add_options(parser: ArgumentParser, words: Words) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help=words("commands.check-path")
    )
    add_json(parser, words)


def run(options: Namespace, words: Words) -> int:
    with progress(words("commands.checking"), None, not options.json):
        report = check(options.paths)
    for error in report.errors:
        complain(error.explain(words))
    if options.json:
        say_json(report.as_json(words))
    else:
        counts = {"lessons": report.lessons, "scenarios": report.scenarios}
        say(words("commands.checked", **counts, records=report.records))
        if taught := [f"{rule} ({n})" for rule, n in report.coverage.items() if n]:
            say(words("commands.coverage", rules=", ".join(taught)))
        for path in options.paths:
            if path.is_dir() and not is_course(path):
                say(words("commands.not-a-course", folder=path))
        faults = len(report.errors)
        say(words("commands.faults", n=faults) if faults else words("commands.no-faults"))
    if any(error.cause in _UNUSABLE for error in report.errors):
        return Status.UNUSABLE
    return Status.FAULT if report.errors else Status.SUCCESS


def add_content(folder: Path, words: Words) -> bool:
    """Say what `check` finds in a teacher's folder, and add it to the course if it can be read."""
    if not folder.is_dir():
        raise ContentError("commands.no-folder", file=str(folder))
    theirs = Course()
    theirs.add_folder(folder)
    with progress(words("commands.checking"), None, shown=True):
        faults = check([folder]).errors if is_course(folder) else theirs.errors
    for fault in faults:
        complain(fault.explain(words))
    if theirs.errors:
        return False
    if faults:
        complain(words("commands.served-anyway", n=len(faults)))
    os.environ[CONTENT_VARIABLE] = str(folder.resolve())
    return True
