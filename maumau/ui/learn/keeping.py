"""The learner's progress in this browser: earning, resetting, export and import."""

from maumau.training.progress import PROGRESS, Progress
from maumau.ui.actions import Upload, action
from maumau.ui.importing import imported
from maumau.ui.kit import Node, button, fold, icon, row, text, upload
from maumau.ui.learn.staged import leave
from maumau.ui.visit import Visit


def progress_of(visit: Visit) -> Progress:
    return visit.read(PROGRESS) or Progress()


def earn(visit: Visit, stars: int, *, scenario: str) -> None:
    visit.write(PROGRESS, progress_of(visit).solved(scenario, stars, visit.now))


@action
def reset(visit: Visit, lesson: str) -> None:
    progress = progress_of(visit)
    if any(id_.startswith(f"{lesson}/") for id_ in progress.earned):
        visit.write(PROGRESS, progress.reset(lesson, visit.now))
        leave(visit)
        visit.tell(visit.words("learn.was-reset"), "good")


@action
def export(visit: Visit) -> None:
    visit.download("maumau-progress.json", PROGRESS.dump(progress_of(visit)))


@action
def take_in(visit: Visit, files: list[Upload]) -> None:
    for name, saved in imported(visit, PROGRESS, files):
        before = progress_of(visit)
        after = before.importing(saved, visit.now)
        visit.write(PROGRESS, after)
        gained = sum(after.stars(id_) - before.stars(id_) for id_ in after.earned)
        visit.tell(visit.words("learn.imported", name=name, n=gained), "good")


def keeping(visit: Visit) -> Node:
    words = visit.words
    return fold(
        words("learn.keeping"),
        text(words("learn.keeping-note"), look="muted"),
        row(
            button([icon("down"), words("learn.export")], export),
            upload(words("learn.import"), take_in),
            look="fill",
        ),
    )
