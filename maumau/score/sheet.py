"""The score sheet of a match played with real cards. The engine does the scoring."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from unicodedata import category

from maumau.content.errors import ContentError
from maumau.engine import TABLE_SIZES, Match, Result, Scoring
from maumau.saving.stored import Stored
from maumau.score.counting import Hand
from maumau.text.words import fold

LONGEST_NAME = 24
MOST_ROUNDS = 500
HIGHEST_TARGET = 10_000


@dataclass(frozen=True)
class Line:
    """One round: who went out, and the others' hands. The one being entered may lack any of it."""

    winner: str | None = None
    hands: tuple[tuple[str, Hand], ...] = ()

    def hand(self, player: str) -> Hand:
        return dict(self.hands).get(player, Hand())

    def count(self, player: str) -> int:
        return 0 if player == self.winner else self.hand(player).count


@dataclass(frozen=True)
class Sheet:
    """Players in clockwise order, the finished `rounds`, and the `draft` of the next one."""

    players: tuple[str, ...]
    first_opener: str
    scoring: Scoring
    target: int
    rounds: tuple[Line, ...] = ()
    draft: Line = Line()
    counting: str | None = None
    """Whose hand of the draft is being entered."""

    def __post_init__(self) -> None:
        _check_names(self.players)
        if not 1 <= self.target <= HIGHEST_TARGET:
            raise ContentError("score.bad-target", limit=HIGHEST_TARGET)
        if len(self.rounds) > MOST_ROUNDS:
            raise ContentError("score.too-many-rounds", limit=MOST_ROUNDS)
        named = [self.first_opener, self.counting]
        for line in (*self.rounds, self.draft):
            named += [line.winner, *dict(line.hands)]
        for name in named:
            if name is not None and name not in self.players:
                raise ContentError("score.stranger", name=name)
        for line in self.rounds:
            self.result(line)

    @staticmethod
    def begin(names: Sequence[str], scoring: Scoring, target: str = "") -> "Sheet":
        """A sheet from a form, whose target and spare names are blank. The first name opens."""
        players = tuple(filter(None, (" ".join(name.split()) for name in names)))
        digits = target.strip() or str(scoring.default_target)
        if not (digits.isdecimal() and len(digits) < 10):
            raise ContentError("score.bad-target", limit=HIGHEST_TARGET)
        return Sheet(players, "".join(players[:1]), scoring, int(digits))

    @property
    def match(self) -> Match:
        results = tuple(map(self.result, self.rounds))
        return Match(self.players, self.first_opener, self.scoring, self.target, results)

    def standings(self) -> list[tuple[int, str, int]]:
        """Place, name and total, leaders first. Equal totals share a place."""
        totals = self.match.totals
        return [
            (1 + sum(other > totals[name] for other in totals.values()), name, totals[name])
            for name in sorted(totals, key=lambda name: -totals[name])
        ]

    def uncounted(self, line: Line) -> list[str]:
        """Whose hands the round still needs. A match for wins needs none."""
        if self.scoring is Scoring.WINS:
            return []
        return [name for name in self.players if name != line.winner and not line.count(name)]

    def result(self, line: Line) -> Result:
        """Raises `ContentError` while `line` lacks something."""
        if line.winner is None:
            raise ContentError("score.no-winner")
        if missing := self.uncounted(line):
            raise ContentError("score.uncounted", names=lambda words: words.listed(missing))
        return Result(line.winner, {name: line.count(name) for name in self.players})

    def won_by(self, player: str | None) -> "Sheet":
        """This sheet with the draft's winner, and on to the first hand to count."""
        sheet = replace(self, draft=replace(self.draft, winner=player), counting=None)
        if player is None:
            return sheet
        others = [name for name in self.players if name != player]
        return replace(sheet, counting=(sheet.uncounted(sheet.draft) or others)[0])

    @property
    def hand(self) -> Hand:
        """The hand being entered."""
        return self.draft.hand(self.counting) if self.counting else Hand()

    @property
    def up_next(self) -> str | None:
        """Whose hand to count after this one, going clockwise."""
        seat = self.players.index(self.counting) if self.counting else 0
        left = self.uncounted(self.draft)
        around = (*self.players[seat + 1 :], *self.players[:seat])
        return next((name for name in around if name in left), None)

    def holding(self, hand: Hand) -> "Sheet":
        if self.counting is None:
            raise ContentError("score.no-winner")
        hands = dict(self.draft.hands) | {self.counting: hand}
        return replace(self, draft=replace(self.draft, hands=tuple(hands.items())))

    def onward(self) -> "Sheet":
        """On to the next hand; after the last, the draft is written down as a round."""
        if self.match.winner is not None:
            raise ContentError("score.over")
        if self.counting in self.uncounted(self.draft):
            raise ContentError("score.uncounted", names=self.counting)
        if self.up_next:
            return replace(self, counting=self.up_next)
        return replace(self, rounds=(*self.rounds, self.draft), draft=Line(), counting=None)

    def undone(self) -> "Sheet":
        """This sheet without its last round, whose hands go back to the draft to be corrected."""
        if not self.rounds:
            return self
        *kept, last = self.rounds
        winner = last.winner if self.scoring is Scoring.POINTS else None
        return replace(self, rounds=tuple(kept), draft=last).won_by(winner)


def _check_names(players: Sequence[str]) -> None:
    if len(players) not in TABLE_SIZES:
        least, most = TABLE_SIZES[0], TABLE_SIZES[-1]
        raise ContentError("score.player-count", least=least, most=most, n=len(players))
    seen = set()
    for name in players:
        unshowable = any(category(char) in ("Cc", "Cs") for char in name)
        if unshowable or not 0 < len(name) <= LONGEST_NAME:
            raise ContentError("score.bad-name", name=name, limit=LONGEST_NAME)
        if fold(name) in seen:
            raise ContentError("score.same-name", name=name)
        seen.add(fold(name))


SHEET = Stored("score-sheet", Sheet)
SHEET_BEFORE = Stored("score-sheet-before", Sheet)
"""The sheet that a new match or an import replaced, so that it can be brought back."""
