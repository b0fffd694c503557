"""The match that a browser has open, and which of its screens is showing."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from maumau.content.documents import MOVE_LIMIT
from maumau.content.notation import read_move, write_move
from maumau.engine import Luck
from maumau.play.banter import Banter
from maumau.play.guest import GUEST, renamed_move
from maumau.play.live import LiveRound
from maumau.practice.game import Game
from maumau.saving.stored import Stored

_BANTER_LASTS = 1


class Screen(StrEnum):
    STARTER = "starter"
    TABLE = "table"
    SCORE = "score"


@dataclass(frozen=True, slots=True)
class OpenMatch:
    game: Game
    screen: Screen = Screen.STARTER
    paused: bool = False
    banter: tuple[int, Banter] | None = None
    """After how many moves the learner last bantered, and the line."""

    def __post_init__(self) -> None:
        if self.game.round.winner is None and self.screen is Screen.SCORE:
            raise ValueError("a round is scored before its end")

    @property
    def at_table(self) -> bool:
        """Whether moves can be made."""
        return self.screen is Screen.TABLE and not self.paused

    @property
    def bantering(self) -> dict[str, Banter]:
        """The learner's line and a bot's retort, until the table has moved on."""
        if self.banter is None or not 0 <= len(self.game.moves) - self.banter[0] <= _BANTER_LASTS:
            return {}
        luck = Luck(self.game.seed, "banter", *self.banter)
        retort = luck.pick([line for line in Banter if line is not self.banter[1]])
        return {GUEST: self.banter[1], luck.pick(self.game.bots): retort}

    def playing(self, live: LiveRound) -> "OpenMatch":
        if not self.at_table:
            return self
        if len(live.round.moves) > MOVE_LIMIT:  # House rules can make a round endless.
            return replace(self, paused=True)
        return replace(self, game=self.game.at(live))

    def onward(self, screen: Screen) -> "OpenMatch":
        """The next screen, if the learner is still on `screen` and it is done with."""
        if screen is not self.screen:
            return self
        if screen is Screen.STARTER:
            return OpenMatch(self.game, Screen.TABLE)
        if self.game.round.winner is None:
            return self
        if screen is Screen.TABLE:
            return OpenMatch(self.game, Screen.SCORE)
        if self.game.match.winner is not None:
            return self
        return OpenMatch(self.game.next_round(), Screen.TABLE)


def _from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    """The learner's seat was a word for "You", and the screen was a part of the game."""
    you, *bots = old["players"]

    def name(who: str) -> str:
        return GUEST if who == you else who

    screen: dict[str, Any] = {key: old[key] for key in ("screen", "paused") if key in old}
    game = {key: old[key] for key in old.keys() - screen.keys() - {"players"}} | {
        "bots": bots,
        "results": [
            {
                "winner": name(past["winner"]),
                "counts": {name(k): n for k, n in past["counts"].items()},
            }
            for past in old.get("results", ())
        ],
        "moves": [
            write_move(renamed_move(read_move(text), you, GUEST))
            for text in old.get("moves", ())[: MOVE_LIMIT + 1]
        ],
        "offer": old.get("offer") and old["offer"] | {"to": GUEST},
    }
    return {"game": game, **screen}


OPEN_MATCH = Stored("match", OpenMatch, upgrades=(_from_format_1,))
