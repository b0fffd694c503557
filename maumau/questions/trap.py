"""A trap: the script of something that people get wrong, and the search for a place to set it."""

from dataclasses import dataclass

from maumau.engine import Luck, Rule, RuleSet
from maumau.questions.base import Question
from maumau.questions.scene import (
    Beat,
    NotHereError,
    NotInPlayError,
    Scene,
    cut,
    positions,
)


@dataclass(frozen=True, slots=True)
class Setting:
    """How many may sit at the table, and how many cards each is dealt."""

    seats: tuple[int, ...] = (4, 4, 5, 5, 6)
    cards: int = 7


@dataclass(frozen=True, slots=True)
class Trap:
    kind: type[Question]
    rule: Rule
    beats: tuple[Beat, ...]
    setting: Setting

    def set(self, luck: Luck, rules: RuleSet) -> Question | None:
        """The question at the first position that allows it; None if these rules give none."""
        for position in positions(luck, rules, self.setting.seats, self.setting.cards):
            scene = Scene(position.copy(), rules, luck)
            try:
                for beat in self.beats:
                    beat(scene)
                round_ = scene.round if scene.laid else cut(position, scene.round, rules)
            except NotHereError:
                continue
            except NotInPlayError:
                break
            told = 0 if scene.asked_at is None else len(scene.round.moves) - scene.asked_at
            shown = len(round_.moves) - told
            # An onlooker, where the script gives the learner no part.
            actors = {scene.subject, *(move.who for move in round_.moves[:shown])}
            onlookers = [name for name in round_.players if name not in actors]
            you = scene.you or luck.pick(onlookers or round_.players)
            return self.kind(self.rule, round_, you, shown, scene.draws, scene.match)
        return None


def traps(kind: type[Question], setting: Setting, *scripts: tuple[Rule, list[Beat]]) -> list[Trap]:
    return [Trap(kind, rule, tuple(beats), setting) for rule, beats in scripts]


EARLY = Setting()
LATE = Setting(cards=3)
LAST_CARD = Setting(cards=2)
ENDING = Setting((4,), 3)
CROWDED = Setting((7,), 3)
ANY_SIZE = Setting((4, 5, 6, 7, 8))
