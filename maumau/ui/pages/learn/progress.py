"""The learner's progress in this browser: earning, resetting, export and import."""

from maumau.content.course import course
from maumau.course.progress import PROGRESS, Progress
from maumau.course.slips import SLIPS
from maumau.course.story import Story, story
from maumau.course.syllabus import Syllabus, syllabus
from maumau.ui.kit import Node, button, disclosure, icon, link, row, text, upload
from maumau.ui.runtime.actions import Upload, action
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.house import table_rules
from maumau.ui.saved.imports import imported, takes
from maumau.ui.scenario.exercise import leave, slips_of


def syllabus_of(visit: Visit) -> Syllabus:
    return syllabus(course(), table_rules(visit))


def story_of(visit: Visit) -> Story:
    return story(course(), table_rules(visit))


def progress_of(visit: Visit) -> Progress:
    return visit.read(PROGRESS) or Progress()


def earn(visit: Visit, stars: int, *, scenario: str) -> None:
    visit.write(PROGRESS, progress_of(visit).solved(scenario, stars, visit.now))


@action("learn.reset")
def reset(visit: Visit, lesson: str) -> None:
    progress = progress_of(visit)
    if any(id_.startswith(f"{lesson}/") for id_ in progress.earned):
        visit.write(PROGRESS, progress.reset(lesson, visit.now))
        visit.write(SLIPS, slips_of(visit).without(lesson))
        leave(visit)
        visit.undoable("learn.was-reset")


@action("learn.export")
def export(visit: Visit) -> None:
    visit.download("maumau-progress.json", PROGRESS.dump(progress_of(visit)))


@action("learn.take-in")
@takes(PROGRESS.name, at=href("learn"))
def take_in(visit: Visit, files: list[Upload]) -> None:
    for name, saved in imported(visit, PROGRESS, files):
        before = progress_of(visit)
        after = before.importing(saved, visit.now)
        visit.write(PROGRESS, after)
        tell_stars(visit, name, before, after)


def tell_stars(visit: Visit, file: str, before: Progress, after: Progress) -> None:
    """Stars that this map does not show are kept, for a server or table that has them."""
    on_map = {*syllabus_of(visit).scenarios, *story_of(visit).path}
    gained = {id_: after.stars(id_) - before.stars(id_) for id_ in after.earned}
    shown = sum(stars for id_, stars in gained.items() if id_ in on_map)
    visit.tell(visit.words("learn.imported", name=file, n=shown), "good")
    if unseen := sum(gained.values()) - shown:
        visit.tell(visit.words("learn.imported-unseen", n=unseen), "warn")


def export_and_import(visit: Visit) -> Node:
    words = visit.words
    return disclosure(
        words("learn.keeping"),
        text(words("learn.keeping-note"), look="muted"),
        row(
            button([icon("down"), words("learn.export")], export),
            upload(words("learn.import"), take_in),
            look="fill",
        ),
        link(words("files.door"), href("files"), look="plain"),
    )
