"""The match in the browser's storage, and in files."""

from dataclasses import replace
from datetime import UTC, datetime

from maumau.content.decoding import decode
from maumau.content.errors import ContentError
from maumau.content.records import record_of
from maumau.content.writing import write_record
from maumau.training.practice.game import GAME, Game
from maumau.training.practice.history import HISTORY, History
from maumau.training.stored import UnreadableError
from maumau.ui.actions import UPLOAD_LIMIT, Upload, action
from maumau.ui.reviewing import keep_mistakes, keep_round
from maumau.ui.visit import Visit


def saved(visit: Visit) -> Game | None:
    game = visit.read(GAME)
    return game and game.renamed(visit.words("practice.you"))


def save(visit: Visit, game: Game) -> None:
    """Keep `game`. A round that has just ended goes to the chart, the review and the quiz."""
    before = saved(visit)
    if before and before.moves != game.moves:
        if visit.tool == "hint":
            visit.tool = None
        if game.round.winner is not None:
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
            if file.too_large:
                raise UnreadableError("too-large", f"{UPLOAD_LIMIT // 10**6} MB")
            game = GAME.load(decode(file.data))
        except (ContentError, UnreadableError) as error:
            cause = error.explain(words)
            visit.tell(words("practice.bad-file", file=file.name[:80], cause=cause), "bad")
        else:
            visit.write(GAME, replace(game, paused=game.round.winner is None))
