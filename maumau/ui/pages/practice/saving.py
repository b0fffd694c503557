"""The match in the browser's storage, and in files."""

from dataclasses import replace

from maumau.content.records import record_of
from maumau.content.writing import write_record
from maumau.practice.game import GAME, Game
from maumau.practice.history import HISTORY, History
from maumau.ui.runtime.actions import Upload, action
from maumau.ui.runtime.visit import Visit
from maumau.ui.saved.imports import imported
from maumau.ui.saved.mistakes import keep_mistakes, keep_round


def saved(visit: Visit) -> Game | None:
    game = visit.read(GAME)
    return game and game.renamed(visit.words("practice.you"))


def save(visit: Visit, game: Game) -> None:
    """Keep `game`. A round that has just ended goes to the chart, the review and the quiz."""
    before = saved(visit)
    if before and before.moves != game.moves and game.round.winner is not None:
        history = visit.read(HISTORY) or History()
        visit.write(HISTORY, history.noted(game, visit.now))
        keep_round(visit, game.round, game.learner)
    visit.write(GAME, game)


@action("practice.leave")
def leave(visit: Visit) -> None:
    if (game := saved(visit)) and game.round.winner is None:
        keep_mistakes(visit, game.round, game.learner)
    visit.write(GAME, None)
    visit.tool = None


@action("practice.export-match")
def export_match(visit: Visit) -> None:
    if game := saved(visit):
        visit.download(f"{visit.words('practice.match-file')}.json", GAME.dump(game))


@action("practice.export-round")
def export_round(visit: Visit) -> None:
    if game := saved(visit):
        title = visit.words("practice.round", n=game.number)
        name = visit.words("practice.round-file", n=game.number)
        visit.download(f"{name}.yaml", write_record(record_of(game.round, title)))


@action("practice.import-match")
def import_match(visit: Visit, files: list[Upload]) -> None:
    if saved(visit):
        visit.tell(visit.words("practice.already-playing"), "warn")
        return
    for _, game in imported(visit, GAME, files[:1]):
        visit.write(GAME, replace(game, paused=game.round.winner is None))
