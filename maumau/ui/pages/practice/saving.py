"""The match in the browser's storage, and in files."""

from dataclasses import replace
from datetime import UTC, datetime

from maumau.content.errors import ContentError
from maumau.content.records import record_of
from maumau.content.writing import write_record
from maumau.training.importing import read_exported
from maumau.training.practice.game import GAME, Game
from maumau.training.practice.history import HISTORY, History
from maumau.ui.actions import Upload, action
from maumau.ui.reviewing import keep_mistakes, keep_round
from maumau.ui.visit import Visit


def saved(visit: Visit) -> Game | None:
    game = visit.read(GAME)
    return game and game.renamed(visit.words("practice.you"))


def save(visit: Visit, game: Game) -> None:
    """Keep `game`. A round that has just ended goes to the chart, the review and the quiz."""
    before = saved(visit)
    if before and before.moves != game.moves and game.round.winner is not None:
        history = visit.read(HISTORY) or History()
        visit.write(HISTORY, history.noted(game, datetime.now(UTC)))
        keep_round(visit, game.round, game.learner)
    visit.write(GAME, game)


@action
def leave(visit: Visit) -> None:
    if (game := saved(visit)) and game.round.winner is None:
        keep_mistakes(visit, game.round, game.learner)
    visit.write(GAME, None)
    visit.tool = None


@action
def export_match(visit: Visit) -> None:
    if game := saved(visit):
        visit.download(f"{visit.words('practice.match-file')}.json", GAME.dump(game))


@action
def export_round(visit: Visit) -> None:
    if game := saved(visit):
        title = visit.words("practice.round", n=game.number)
        name = visit.words("practice.round-file", n=game.number)
        visit.download(f"{name}.yaml", write_record(record_of(game.round, title)))


@action
def import_match(visit: Visit, files: list[Upload]) -> None:
    words = visit.words
    if saved(visit):
        visit.tell(words("practice.already-playing"), "warn")
        return
    for file in files[:1]:
        try:
            game = read_exported(GAME, file.read(), file.name)
        except ContentError as error:
            visit.tell(error.explain(words), "bad")
        else:
            visit.write(GAME, replace(game, paused=game.round.winner is None))
