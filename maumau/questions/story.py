"""A question's moves in words that do not give its answer away."""

from typing import assert_never

from maumau.engine import Call, Collude, Denounce, Draw, Influence, Move, Pass, Play, Shout
from maumau.engine import events as ev
from maumau.questions.model import Question
from maumau.text import Words
from maumau.text.voice import Voice
from maumau.text.words import face


def tell_story(words: Words, question: Question, shown: int | None = None) -> list[str]:
    """A line for each move: what came of it if the table shows it, else only what was tried."""
    log, shown = question.round.log, question.shown if shown is None else shown
    seen = ([e for e in entry.events if not isinstance(e, ev.WindowShut)] for entry in log[:shown])
    lines = [" ".join(question.tell(words, events)) for events in seen]
    told = [_as_tried(question.voice(words), entry.move) for entry in log[shown:]]
    return [*lines, *(words("questions.then", move=first) for first in told[:1]), *told[1:]]


def _as_tried(voice: Voice, move: Move) -> str:
    words = voice.words

    def say(phrase: str, **values: object) -> str:
        return voice(f"tries.{phrase}", move.who, **values)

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
