"""The sprint's tables. Each asks one thing: play, draw, shout or catch. None says which."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from maumau.challenge.solo import CARDS, WON, Finish, Solo, cast, hands_of, is_plain
from maumau.engine import Luck, Position, Rank, Round
from maumau.engine import events as ev
from maumau.play.guest import GUEST
from maumau.play.pace import Tempo
from maumau.questions.generator.search import take_turn

TABLES_A_LEVEL = 4


def _did(round_: Round, *kinds: type) -> bool:
    return any(isinstance(event, kinds) for event in round_.events)


def _fits(round_: Round) -> bool:
    return len(round_.playable) == 1 and not (round_.owed or round_.called)


def _old_suit(round_: Round) -> bool:
    suits = {card.suit for card in round_.hands[GUEST] if card not in round_.playable}
    return bool(round_.called) and round_.top.suit in suits and len(round_.playable) < 3


def _seven_or_jack(round_: Round) -> bool:
    return bool(round_.owed and {Rank.SEVEN, Rank.JACK} & {c.rank for c in round_.hands[GUEST]})


class _Theme(NamedTuple):
    """What must hold once the rivals have played and the turn is yours."""

    holds: Callable[[Round], bool]
    last_cards: int = 0
    """How many rivals come down to one card."""
    silence: bool = False
    your_last: bool = False


_PLAY = _Theme(_fits)
_DRAW = _Theme(lambda round_: not round_.playable)
_SHOUT = _Theme(lambda round_: bool(round_.playable), your_last=True)
_CATCH = _Theme(lambda _: True, last_cards=1, silence=True)
_BLUFF = _Theme(_fits, last_cards=1)
_DEBT = _Theme(_seven_or_jack)
_CALL = _Theme(_old_suit)
_TWIST = _Theme(lambda round_: _did(round_, ev.Skipped, ev.Reversed) and bool(round_.playable))
_CROWD = _CATCH._replace(last_cards=2)
_BOTH = _SHOUT._replace(last_cards=1)


class Rung(NamedTuple):
    seats: int
    hand: int
    lead: int
    """How many seats before yours the play starts, at most."""
    tempo: Tempo
    themes: tuple[_Theme, ...]


LEVELS = (
    Rung(4, 3, 1, Tempo(500, 3000, 3000), (_PLAY, _PLAY, _SHOUT, _CATCH)),
    Rung(4, 4, 1, Tempo(500, 2600, 2600), (_DRAW, _SHOUT, _CATCH, _BLUFF)),
    Rung(4, 5, 2, Tempo(400, 2200, 2200), (_DEBT, _CALL, _CATCH, _BOTH)),
    Rung(5, 6, 2, Tempo(300, 1900, 1900), (_TWIST, _DEBT, _CALL, _CATCH, _BLUFF, _DRAW, _SHOUT)),
    Rung(6, 7, 3, Tempo(200, 1600, 1600), (_TWIST, _DEBT, _CALL, _CROWD, _BLUFF, _CATCH, _BOTH)),
    Rung(7, 8, 3, Tempo(150, 1300, 1300), (_TWIST, _DEBT, _CALL, _CROWD, _BLUFF, _DRAW, _BOTH)),
)


def level_of(number: int) -> int:
    return min(number // TABLES_A_LEVEL, len(LEVELS) - 1)


def judge(round_: Round) -> Finish | None:
    for at, entry in enumerate(round_.log):
        for event in entry.events:
            match event:
                case ev.Penalty(who):
                    return Finish("foul", at) if who == GUEST else WON
                case ev.WindowShut(who):
                    return Finish("escaped", at, who)
                case ev.Shouted(who, counts=True) if who == GUEST:
                    return WON
                case ev.Drew(who) if who == GUEST == entry.move.who:
                    before = round_.rewound(at)
                    if before.denounceable:
                        return Finish("escaped", at, before.denounceable)
                    return Finish("could-play", at) if before.playable else WON
        if entry.move.who == GUEST and entry.in_turn and GUEST not in round_.windows:
            return WON
    return None


@lru_cache(maxsize=256)
def table(seed: int, number: int) -> Solo:
    """Table `number`, from 0. A seed gives the same tables to anybody, however they fare."""
    level, luck = LEVELS[level_of(number)], Luck(seed, "sprint", number)
    lap, place = divmod(number, TABLES_A_LEVEL)
    theme = Luck(seed, "themes", lap).shuffled(level.themes)[place] if number else _PLAY
    players = cast(Luck(seed, "cast"), level.seats)
    while True:
        lead = max(1 + luck.below(level.lead), theme.last_cards)
        sizes = [2 if theme.your_last else level.hand, *[3 + luck.below(4) for _ in range(7)]]
        sizes = sizes[: level.seats]
        for back in luck.shuffled(range(1, lead + 1))[: theme.last_cards]:
            sizes[-back] = 2
        deck = iter(luck.shuffled(2 * CARDS))
        hands = hands_of(players, sizes, deck)
        top, *stock = islice(filter(is_plain, deck), 8)
        round_ = Round(Position(hands=hands, top=top, turn=players[-lead], stock=tuple(stock)))
        quiet = luck.below(theme.last_cards or 1)
        for _ in range(lead + 1):
            if round_.turn not in (GUEST, None):
                forgets = theme.silence and len(round_.windows) == quiet
                take_turn(round_, luck, shout=not forgets)
        untouched = len(round_.hands[GUEST]) == sizes[0] and not _did(round_, ev.Passed)
        fair = round_.turn == GUEST and untouched and len(round_.windows) == theme.last_cards
        if fair and theme.holds(round_):
            return Solo(round_.start, judge, tuple(round_.moves))
