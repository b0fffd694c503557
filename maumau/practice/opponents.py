"""The bots' side of the match: one deed a tick, fixed by the seed and the position."""

from dataclasses import replace

from maumau.bots import choose, habits
from maumau.bots.habits import Offer, Plea
from maumau.engine import Collude, Influence, Move, Play, View
from maumau.practice import clock
from maumau.practice.game import Game


def tick(game: Game, at: int) -> Game:
    """After the bots' next deed. A tick from another position than this one does nothing."""
    if at != len(game.moves) or not clock.running(game):
        return game
    for bot in game.luck("order").shuffled(game.bots):
        match _interjection(game, bot):
            case None:
                pass
            case Plea() as plea:
                return game.after([plea.move])
            case Offer() as offer if offer.against != game.learner:
                # Talk takes no time: the table plays on while the learner thinks it over.
                game = game.with_offer(replace(offer, to=game.learner))
            case Offer() as offer:
                if accepts(game, offer.to):
                    return game.after([offer.move])
            case move:
                return game.after([move])
    if game.round.turn in game.bots:
        return game.after(_turn(game, game.round.turn))
    return game.left_to_learner()


def accepts(game: Game, bot: str) -> bool:
    """Whether `bot` takes a deal now. Asking again gets the same answer."""
    view = View.of(game.round, bot)
    return habits.accepts(game.character(bot).habits, view, game.luck("deal", bot))


def talk(game: Game) -> Plea | Collude | None:
    """What a bot said in the last move, if that move was talk."""
    match game.round.moves[-1:]:
        case [Collude() as deal]:
            return deal
        case [Influence(who)] if who in game.bots:
            plea = _interjection(game.after([], at=len(game.moves) - 1), who)
            return plea if isinstance(plea, Plea) else None
    return None


def _interjection(game: Game, bot: str) -> Move | Plea | Offer | None:
    view = View.of(game.round, bot)
    return habits.interjection(game.character(bot).habits, view, game.luck("aside", bot))


def _turn(game: Game, bot: str) -> list[Move]:
    """The bot's move and, in the same breath, its shout.

    A shout that came a tick later would leave a moment in which every bot could be denounced.
    """
    character = game.character(bot)
    move = choose(character.level, View.of(game.round, bot), game.luck("turn"))
    if not isinstance(move, Play):
        return [move]
    trial = game.round.copy()
    trial.apply(move)
    shout = habits.shout(character.habits, View.of(trial, bot), game.luck("shout"))
    return [move, shout] if shout else [move]
