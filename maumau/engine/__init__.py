"""Every rule of the game, with no I/O and no prose."""

from maumau.engine import events
from maumau.engine.cards import DECK, FACES, Card, Colour, Rank, Suit
from maumau.engine.dealing import StarterDraw, deal, draw_for_starter, highest, left_of
from maumau.engine.effects import Effect, Group, Power
from maumau.engine.errors import Flaw, Refusal, RefusedError, SetupError
from maumau.engine.match import Match, Scoring
from maumau.engine.moves import Call, Collude, Denounce, Draw, Influence, Move, Pass, Play, Shout
from maumau.engine.position import TABLE_SIZES, Position
from maumau.engine.round import Round
from maumau.engine.rules import NUMBERED_RULES, Foul, Rule, Source
from maumau.engine.ruleset import CEARENSE, RULE_SETS, RuleSet
from maumau.engine.scoring import Result, count_hand
from maumau.engine.shuffle import Luck
from maumau.engine.view import View

__all__ = [
    "CEARENSE",
    "DECK",
    "FACES",
    "NUMBERED_RULES",
    "RULE_SETS",
    "TABLE_SIZES",
    "Call",
    "Card",
    "Collude",
    "Colour",
    "Denounce",
    "Draw",
    "Effect",
    "Flaw",
    "Foul",
    "Group",
    "Influence",
    "Luck",
    "Match",
    "Move",
    "Pass",
    "Play",
    "Position",
    "Power",
    "Rank",
    "Refusal",
    "RefusedError",
    "Result",
    "Round",
    "Rule",
    "RuleSet",
    "Scoring",
    "SetupError",
    "Shout",
    "Source",
    "StarterDraw",
    "Suit",
    "View",
    "count_hand",
    "deal",
    "draw_for_starter",
    "events",
    "highest",
    "left_of",
]
