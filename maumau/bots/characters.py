"""The people at the practice table: a level of skill and, apart from it, habits."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from maumau.bots.levels import Level


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True, kw_only=True)
class Habits:
    """The chance of each act when its occasion comes, at a normal table of four."""

    watches: float
    """Denounces a silence."""
    forgets: float
    """Does not shout."""
    late: float = 0.0
    """Denounces a silence just after the deadline."""
    mistakes: float = 0.0
    """Denounces a player who did shout."""
    jumps: float = 0.0
    """Plays out of turn, after a skip or a change of direction."""
    deals: float = 0.0
    """Offers a deal against a player who has just shouted."""
    accepts: float = 0.0
    """Takes a deal that is offered."""
    begs: float = 0.0
    """Asks the player of a wild card for a suit."""


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    level: Level
    habits: Habits
    holds_back: bool = False
    """Draws rather than go out."""
    picks_on: str | None = None
    """Keeps every card that makes a debt for this player."""

    def at(self, difficulty: Difficulty) -> "Character":
        """This character at an easier or a harder table."""
        slips, sharpness, step = _TABLES[difficulty]
        usual = self.habits
        habits = Habits(
            watches=1 - (1 - usual.watches) ** sharpness,
            **{name: 1 - (1 - getattr(usual, name)) ** slips for name in _SLIPS},
        )
        rung = min(max(_LADDER.index(self.level) + step, 0), len(_LADDER) - 1)
        return replace(self, level=_LADDER[rung], habits=habits)


_LADDER = (Level.BEGINNER, Level.REGULAR, Level.EXPERT)
_SLIPS = ("forgets", "late", "mistakes", "jumps", "deals", "accepts", "begs")
_TABLES = {
    # Tries at each slip, looks at each silence, and rungs of skill gained.
    Difficulty.EASY: (1.8, 0.4, -1),
    Difficulty.NORMAL: (1.0, 1.0, 0),
    Difficulty.HARD: (0.3, 3.0, 1),
}

CHARACTERS: Mapping[str, Character] = {
    name: Character(name, level, habits)
    for name, level, habits in (
        ("Zefa", Level.EXPERT, Habits(watches=0.7, forgets=0.08, begs=0.05)),
        ("Tonho", Level.REGULAR, Habits(watches=0.2, forgets=0.5, late=0.4, accepts=0.5)),
        (
            "Ciço",
            Level.REGULAR,
            Habits(watches=0.4, forgets=0.25, deals=0.3, accepts=0.9, begs=0.2),
        ),
        (
            "Bené",
            Level.BEGINNER,
            Habits(watches=0.35, forgets=0.3, mistakes=0.06, jumps=0.25, accepts=0.4),
        ),
        ("Jacira", Level.BEGINNER, Habits(watches=0.3, forgets=0.3, accepts=0.6, begs=0.35)),
        ("Nonato", Level.EXPERT, Habits(watches=0.15, forgets=0.4, late=0.5, accepts=0.2)),
        (
            "Mazé",
            Level.REGULAR,
            Habits(watches=0.65, forgets=0.15, late=0.3, mistakes=0.15, jumps=0.05),
        ),
        (
            "Dedé",
            Level.BEGINNER,
            Habits(watches=0.2, forgets=0.4, jumps=0.12, deals=0.15, accepts=0.8, begs=0.1),
        ),
    )
}
"""By name. The first three already show every way of talking and of missing a shout."""
