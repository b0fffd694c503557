"""A small game for each rule, played by the engine."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from pathlib import Path

from maumau.content.documents import documents
from maumau.content.errors import ContentError
from maumau.content.records import Record, read_record
from maumau.engine import (
    CEARENSE,
    Card,
    Match,
    Position,
    Result,
    Round,
    Rule,
    RuleSet,
    Scoring,
    StarterDraw,
    deal,
    draw_for_starter,
)

_SEATS = ("Ana", "Bia", "Caio", "Duda", "Edu", "Fabi", "Gil", "Hugo")
_FOUR = _SEATS[:4]


@dataclass(frozen=True, slots=True)
class Example:
    """A `round` with its moves made, and the `match` so far if the rule is about that."""

    round: Round
    match: Match | None = None


def example(rule: Rule, rules: RuleSet = CEARENSE) -> Example | StarterDraw:
    """Under the default rules, as the rule's text is, except that the Kings follow `rules`."""
    match rule:
        case Rule.PLAYERS:
            return Example(_played_on(deal(_SEATS, "Ana", seed=2), 3))
        case Rule.STARTER_DRAW:
            draws = (draw_for_starter(_FOUR, seed) for seed in count())
            return next(starter for starter in draws if len(starter.draws) == 2)
        case Rule.DEAL:
            return Example(_played_on(deal(_FOUR, "Ana", seed=1), 2))
        case Rule.NEXT_OPENER:
            match = _match_after("Caio")
            return Example(_played_on(match.deal(), 1), match=match)
        case Rule.MATCH_END:
            return Example(records()[rule].play(), match=_match_after("Ana", "Caio", "Ana"))
        case Rule.KINGS:
            return Example(_kings(rules))
    return Example(records()[rule].play())


@cache
def records() -> dict[Rule, Record]:
    found = {}
    for node in documents(Path(__file__).with_suffix(".yaml")):
        if isinstance(node, ContentError):
            raise node
        record = read_record(node)
        found[Rule(record.title)] = record
    return found


def _played_on(round_: Round, moves: int) -> Round:
    for _ in range(moves):
        round_.apply(round_.options()[0])
    return round_


def _match_after(*winners: str) -> Match:
    results = tuple(Result(winner, dict.fromkeys(_FOUR, 0)) for winner in winners)
    return replace(Match.begin(_FOUR, "Ana", Scoring.WINS), results=results)


def _kings(rules: RuleSet) -> Round:
    """Ana has a black King and the others a red one, to play if the rules let them."""
    drawn = ("KS 2D 8C 3H", "KH 3D 4C 6C", "KD 4D 6D 10C", "KH 2C 8D 10D")
    hands = {
        name: tuple(map(Card.of, hand.split())) for name, hand in zip(_FOUR, drawn, strict=True)
    }
    return _played_on(Round(Position(hands=hands, top=Card.of("5S"), turn="Ana"), rules), 3)
