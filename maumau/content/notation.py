"""Cards, groups, effects and moves as people write them.

`str` writes a card, a rank, a suit, a group or an effect. Readers raise `ContentError`, to which
`Node.read` adds the line.
"""

import json
import re
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from itertools import islice
from typing import assert_never

from maumau.content.errors import ContentError, nearest
from maumau.engine import (
    Call,
    Card,
    Collude,
    Colour,
    Denounce,
    Draw,
    Effect,
    Group,
    Influence,
    Move,
    Pass,
    Play,
    Power,
    Rank,
    Shout,
    Suit,
)
from maumau.engine.effects import Needs
from maumau.text import Language, Words
from maumau.text.words import SUIT_SIGNS, fold

_LONGEST_TERM = 200
_MOST_NAMES = 20
_NUMBERS = (
    "two three four five six seven eight nine ten",
    "dois tres quatro cinco seis sete oito nove dez",
)
_OUTLINE_SIGNS = {"♧": Suit.CLUBS, "♡": Suit.HEARTS, "♤": Suit.SPADES, "♢": Suit.DIAMONDS}
_COLOURS = {
    **dict.fromkeys(("red", "vermelho", "vermelha"), Colour.RED),
    **dict.fromkeys(("black", "preto", "preta"), Colour.BLACK),
}
_PORTUGUESE_LETTERS = ("o", "p", "e")

_BARE_MOVES: dict[str, Callable[[str], Move]] = {
    "draw": Draw,
    "pass": Pass,
    "shout": Shout,
    "influence": Influence,
}
_VERBS = ("play", "call", "denounce", "collude", *_BARE_MOVES)
_QUOTED = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_MOVER = re.compile(rf"\s*+({_QUOTED}\s*+|[^:]*+):(.*)", re.DOTALL)
_PARTNER = re.compile(rf"\s*+{_QUOTED}\s*+(?=,|\Z)|[^,]+")


def read_rank(text: str) -> Rank:
    """`K`, `king`, `rei`, `7`, `sete`."""
    if rank := _ranks().get(_simple(text)):
        return rank
    raise ContentError("not-a-rank", text=text)


def read_suit(text: str) -> Suit:
    """`hearts`, `copas`, `H`, `♥`."""
    if suit := _suits().get(_simple(text)):
        return suit
    if _simple(text) in _PORTUGUESE_LETTERS:
        raise ContentError("portuguese-letter", text=text)
    raise ContentError("not-a-suit", text=text)


def read_card(text: str) -> Card:
    """`5H`, `5♥`, `5 de copas`, `king of clubs`."""
    if card := _card(text[: _LONGEST_TERM + 1]):
        return card
    simple = _simple(text)
    if simple.endswith(_PORTUGUESE_LETTERS) and simple[:-1].strip() in _ranks():
        raise ContentError("portuguese-letter", text=text)
    raise ContentError("not-a-card", text=text)


def read_group(text: str) -> Group:
    """`7`, `black K`, `rei preto`."""
    terms = _simple(text).split()
    colours = [_COLOURS[term] for term in terms if term in _COLOURS]
    rank = _ranks().get(" ".join(term for term in terms if term not in _COLOURS))
    if rank is None or len(colours) > 1:
        raise ContentError("not-a-group", text=text)
    return Group(rank, *colours)


def read_effect(text: str) -> Effect:
    """`skip`, `next draws 2`, `cancels black K`, `none`."""
    simple = _simple(text)
    for power in Power:
        if simple != power and not simple.startswith(f"{power} "):
            continue
        rest = simple.removeprefix(power).strip()
        match power.facts.needs:
            case Needs.NOTHING if not rest:
                return Effect(power)
            case Needs.NUMBER if rest.isdecimal() and int(rest):
                return Effect(power, int(rest))
            case Needs.GROUP if rest:
                return Effect(power, cancels=read_group(rest))
    raise ContentError("not-an-effect", text=text)


def find_player(text: str, players: Collection[str]) -> str:
    """The player that `text` names, whatever its letter case and accents; else `text` itself."""
    if text in players or not (simple := _simple(text)):
        return text
    alike = [name for name in players if _simple(name) == simple]
    return alike[0] if len(alike) == 1 else text


def read_move(text: str, players: Collection[str] = ()) -> Move:
    """`Ana: play 5H`. A name that is not among `players` is kept, for the engine to refuse."""
    if not (parts := _MOVER.fullmatch(text)):
        raise ContentError("not-a-move", text=text)
    return read_action(_read_name(parts[1], players), parts[2], players)


def read_action(who: str, text: str, players: Collection[str] = ()) -> Move:
    """`play 5H`, as a move of `who`."""
    verb, rest = (*text.split(maxsplit=1), "", "")[:2]
    verb = verb.lower()
    if verb not in _VERBS:
        raise ContentError("unknown-move", near=nearest(verb, _VERBS), text=text.strip())
    if verb in _BARE_MOVES:
        if rest:
            raise ContentError("move-takes-nothing", verb=verb, text=rest)
        return _BARE_MOVES[verb](who)
    if not rest:
        raise ContentError(f"incomplete-{verb}")
    if verb == "play":
        return Play(who, read_card(rest))
    if verb == "call":
        return Call(who, read_suit(rest))
    if verb == "denounce":
        return Denounce(who, _read_name(rest, players))
    names = [found[0] for found in islice(_PARTNER.finditer(rest), _MOST_NAMES + 1)]
    if len(names) > _MOST_NAMES:
        raise ContentError("too-many-names", limit=_MOST_NAMES)
    return Collude(who, tuple(_read_name(name, players) for name in names if name.strip()))


def write_move(move: Move) -> str:
    """`Ana: play 5H`, which `read_move` reads back whatever the names are."""
    return f"{_write_name(move.who)}: {write_action(move)}"


def write_action(move: Move) -> str:
    """`play 5H`."""
    match move:
        case Play():
            return f"play {move.card}"
        case Call():
            return f"call {move.suit}"
        case Denounce():
            return f"denounce {_write_name(move.target)}"
        case Collude():
            return f"collude {', '.join(map(_write_name, move.partners))}"
        case Draw() | Pass() | Shout() | Influence():
            return type(move).__name__.lower()
        case _:
            assert_never(move)


def _write_name(name: str) -> str:
    """The name, in double quotes if it could be taken for part of the move."""
    is_plain = name and name == name.strip() and not any(mark in name for mark in ',:"')
    return name if is_plain else json.dumps(name, ensure_ascii=False)


def _read_name(text: str, players: Collection[str]) -> str:
    name = text.strip()
    if name.startswith('"'):
        try:
            name = json.loads(name)
        except ValueError:
            return find_player(name, players)
    return find_player(name, players)


def _simple(text: str) -> str:
    """No accents, letter case, emoji selectors or extra spaces. Nothing, for overlong text."""
    if len(text) > _LONGEST_TERM:
        return ""
    return " ".join(fold(text).replace("\ufe0f", "").replace("\ufe0e", "").split())


@lru_cache(maxsize=1024)
def _card(text: str) -> Card | None:
    match _simple(text).split():
        case [code]:
            rank, suit = code[:-1], code[-1]
        case [rank, suit] | [rank, "de" | "of", suit]:
            pass
        case _:
            return None
    return Card(_ranks()[rank], _suits()[suit]) if rank in _ranks() and suit in _suits() else None


@cache
def _ranks() -> dict[str, Rank]:
    names = {fold(Words(language).rank(rank)): rank for language in Language for rank in Rank}
    for numbers in _NUMBERS:
        names |= {name: Rank(str(n)) for n, name in enumerate(numbers.split(), 2)}
    return names | {rank.lower(): rank for rank in Rank} | {"rainha": Rank.QUEEN}


@cache
def _suits() -> dict[str, Suit]:
    names = {Words(language).suit(suit): suit for language in Language for suit in Suit}
    names |= {name.removesuffix("s"): suit for name, suit in names.items()}
    names |= {suit.letter.lower(): suit for suit in Suit}
    return names | {sign: suit for suit, sign in SUIT_SIGNS.items()} | _OUTLINE_SIGNS
