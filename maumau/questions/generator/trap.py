"""A trap: the script of something that people get wrong, and the search for a place to set it."""

from dataclasses import dataclass

from maumau.engine import Luck, Rule, RuleSet
from maumau.questions.generator.search import (
    Instruction,
    NotHereError,
    NotInPlayError,
    Rehearsal,
    cut,
    positions,
)
from maumau.questions.model import Question


@dataclass(frozen=True, slots=True)
class Setting:
    """How many may sit at the table, and how many cards each is dealt."""

    seats: tuple[int, ...] = (4, 4, 5, 5, 6)
    cards: int = 7


@dataclass(frozen=True, slots=True)
class Trap:
    kind: type[Question]
    rule: Rule
    script: tuple[Instruction, ...]
    setting: Setting
    about: str = ""

    def set(self, luck: Luck, rules: RuleSet) -> Question | None:
        """The question at the first position that allows it; None if these rules give none."""
        for position in positions(luck, rules, self.setting.seats, self.setting.cards):
            trial = Rehearsal(position.copy(), rules, luck)
            try:
                for instruction in self.script:
                    instruction(trial)
                round_ = trial.round if trial.laid else cut(position, trial.round, rules)
            except NotHereError:
                continue
            except NotInPlayError:
                break
            told = 0 if trial.asked_at is None else len(trial.round.moves) - trial.asked_at
            shown = len(round_.moves) - told
            # An onlooker, where the script gives the learner no part.
            actors = {trial.subject, *(move.who for move in round_.moves[:shown])}
            onlookers = [name for name in round_.players if name not in actors]
            you = trial.you or luck.pick(onlookers or round_.players)
            return self.kind(self.rule, round_, you, shown, trial.draws, trial.match, self.about)
        return None


def traps(
    kind: type[Question], setting: Setting, *scripts: tuple[Rule, list[Instruction]]
) -> list[Trap]:
    return [Trap(kind, rule, tuple(script), setting) for rule, script in scripts]


EARLY = Setting()
LATE = Setting(cards=3)
LAST_CARD = Setting(cards=2)
ENDING = Setting((4,), 3)
CROWDED = Setting((7,), 3)
ANY_SIZE = Setting((4, 5, 6, 7, 8))
