"""A saved match: its settings, its seed, past results and the moves of the round in play."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import islice
from typing import Annotated

from msgspec import Meta

from maumau.bots.characters import CHARACTERS, Character
from maumau.bots.habits import Offer
from maumau.content.documents import MOVE_LIMIT
from maumau.content.notation import read_move, write_move
from maumau.engine import (
    Collude,
    Denounce,
    Luck,
    Match,
    Move,
    Result,
    Round,
    Shout,
    StarterDraw,
    draw_for_starter,
)
from maumau.house.rules import House
from maumau.play.bookmarks import BookmarkedRound
from maumau.practice.settings import Settings
from maumau.saving.stored import Stored

SEEDS = 10**9
ROUND_LIMIT = 2_000

Seed = Annotated[int, Meta(ge=0, lt=SEEDS)]


class Screen(StrEnum):
    STARTER = "starter"
    TABLE = "table"
    SCORE = "score"


@dataclass(frozen=True, kw_only=True)
class Game:
    settings: Settings
    house: House = field(default_factory=House)
    seed: Seed
    players: tuple[Annotated[str, Meta(min_length=1, max_length=40)], ...]
    """The learner, then the bots clockwise."""
    results: Annotated[tuple[Result, ...], Meta(max_length=ROUND_LIMIT)] = ()
    """Of the rounds before this one."""
    moves: Annotated[tuple[str, ...], Meta(max_length=MOVE_LIMIT)] = ()
    screen: Screen = Screen.STARTER
    paused: bool = False
    settled: bool = False
    """The bots have had their look at this position, and left it to the learner."""
    offer: Offer | None = None
    """A deal that the learner has not answered."""

    def __post_init__(self) -> None:
        if len(self.players) != self.settings.bots + 1 or not set(self.bots) <= CHARACTERS.keys():
            raise ValueError(f"these are not the bots of this table: {', '.join(self.bots)}")
        if self.offer and not {self.offer.who, self.offer.against} <= set(self.bots):
            raise ValueError("a deal is offered by a bot, against a bot")
        if self.match_before.winner is not None:
            raise ValueError("a round was dealt after the end of the match")
        if self.round.winner is None and self.screen is Screen.SCORE:
            raise ValueError("a round is scored before its end")

    @staticmethod
    def begin(settings: Settings, house: House, seed: int, learner: str) -> "Game":
        """A match with the sharpest watcher and the keenest dealer, and whoever else turns up."""
        luck, cast = Luck(seed, "seats"), CHARACTERS.values()
        watcher = max(cast, key=lambda bot: bot.habits.watches).name
        dealer = max(cast, key=lambda bot: bot.habits.deals).name
        invited = dict.fromkeys((watcher, dealer, *luck.shuffled(CHARACTERS)))
        bots = luck.shuffled(islice(invited, settings.bots))
        return Game(settings=settings, house=house, seed=seed, players=(learner, *bots))

    @property
    def learner(self) -> str:
        return self.players[0]

    @property
    def bots(self) -> tuple[str, ...]:
        return self.players[1:]

    @property
    def number(self) -> int:
        """Which round this is, from 1."""
        return len(self.results) + 1

    @property
    def starter_draw(self) -> StarterDraw:
        return draw_for_starter(self.players, self.seed)

    @cached_property
    def round(self) -> Round:
        """The round in play. It is shared: try moves on a copy."""
        dealt = self.match_before.deal(self.house.rules, self.seed)
        round_ = BookmarkedRound(dealt.start, dealt.rules, dealt.seed)
        for text in self.moves:
            round_.apply(read_move(text))
        return round_

    @property
    def match(self) -> Match:
        """The score, which counts this round once it has ended."""
        result = self.round.result
        return self.match_before.after(result) if result else self.match_before

    @property
    def live(self) -> bool:
        """Whether moves can be made."""
        return self.screen is Screen.TABLE and not self.paused

    def character(self, bot: str) -> Character:
        return CHARACTERS[bot].at(self.settings.difficulty)

    def luck(self, *purpose: str) -> Luck:
        """The luck of this position. Shouts do not count, so one never changes the bots' cards."""
        made = len(self.moves) - list(map(type, self.round.moves)).count(Shout)
        return Luck(self.seed, "bots", self.number, made, *purpose)

    def after(self, moves: Sequence[Move], *, at: int | None = None) -> "Game":
        """With `moves` made at the end of the round, or in place of all but the first `at`."""
        written = (*self.moves[:at], *map(write_move, moves))
        if len(written) > MOVE_LIMIT:  # House rules can make a round endless.
            return self._but(paused=True)
        round_ = self.round.rewound(len(self.moves) if at is None else at)
        for move in moves:
            round_.apply(move)
        return self._but(moves=written, round=round_, settled=False)

    def with_offer(self, offer: Offer | None) -> "Game":
        return self._but(offer=offer)

    def left_to_learner(self) -> "Game":
        return self._but(settled=True)

    def renamed(self, learner: str) -> "Game":
        """The same match with another name for the learner, whose name is a word like "You"."""
        if learner == self.learner:
            return self

        def name(old: str) -> str:
            return learner if old == self.learner else old

        def moved(move: Move) -> Move:
            if isinstance(move, Denounce):
                move = replace(move, target=name(move.target))
            elif isinstance(move, Collude):
                move = replace(move, partners=tuple(map(name, move.partners)))
            return replace(move, who=name(move.who))

        return replace(
            self,
            players=(learner, *self.bots),
            results=tuple(
                Result(name(past.winner), {name(who): n for who, n in past.counts.items()})
                for past in self.results
            ),
            moves=tuple(write_move(moved(move)) for move in self.round.moves),
            offer=self.offer and replace(self.offer, to=learner),
        )

    def onward(self, screen: Screen) -> "Game":
        """The next screen, if the learner is still on `screen` and it is done with."""
        if screen is not self.screen:
            return self
        if screen is Screen.STARTER:
            return replace(self, screen=Screen.TABLE, paused=False)
        if self.round.winner is None:
            return self
        if screen is Screen.TABLE:
            return replace(self, screen=Screen.SCORE, paused=False, offer=None)
        if self.match.winner is not None:
            return self
        return replace(self, screen=Screen.TABLE, results=self.match.results, moves=())

    @cached_property
    def match_before(self) -> Match:
        """The score before this round."""
        scoring, target = self.settings.scoring, self.settings.target
        return Match(self.players, self.starter_draw.opener, scoring, target, self.results)

    def _but(self, **changes: object) -> "Game":
        """As `replace`, for changes known to be sound: the round is not checked by a replay."""
        twin = copy(self)
        vars(twin).update(changes)
        return twin


GAME = Stored("match", Game)
