"""A question's moves in words that do not give its answer away."""

from typing import assert_never

from maumau.engine import Call, Collude, Denounce, Draw, Influence, Move, Pass, Play, Round, Shout
from maumau.engine import events as ev
from maumau.text import Words
from maumau.text.narration import tell
from maumau.text.voice import Voice
from maumau.text.words import face


def tell_story(words: Words, round_: Round, shown: int, you: str | None) -> list[str]:
    """A line for each move: what came of it if the table shows it, else only what was tried."""
    table = round_.rewound(0)
    lines = []
    for move in round_.moves[:shown]:
        seen = [event for event in table.apply(move) if not isinstance(event, ev.WindowShut)]
        lines.append(" ".join(tell(words, event, you) for event in seen))
    told = [_as_tried(words, move, you) for move in round_.moves[shown:]]
    return [*lines, *(words("questions.then", move=first) for first in told[:1]), *told[1:]]


def tell_earlier_shouts(words: Words, round_: Round) -> list[str]:
    """Whoever holds one card when a record starts has shouted, which no move of it shows."""
    names = [name for name, hand in round_.start.hands.items() if len(hand) == 1]
    return [words("questions.had-shouted", n=len(names), who=words.listed(names))] if names else []


def _as_tried(words: Words, move: Move, you: str | None) -> str:
    def say(phrase: str, **values: object) -> str:
        return Voice(words, "questions", you)(f"tries.{phrase}", move.who, **values)

    match move:
        case Play():
            return say("play", card=face(move.card))
        case Call():
            return say("call", suit=words.suit(move.suit))
        case Draw():
            return say("draw")
        case Pass():
            return say("pass")
        case Shout():
            return say("shout")
        case Denounce():
            return say("denounce", target=move.target)
        case Influence():
            return say("influence")
        case Collude():
            return say("collude", partners=words.listed(move.partners))
        case _:
            assert_never(move)
