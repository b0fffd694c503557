"""Events as the table shows them: cards that fly, and words at a seat."""

from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec

from maumau.engine import Foul
from maumau.engine import events as ev
from maumau.text import Words
from maumau.text.narration import tell


class Cue(msgspec.Struct, omit_defaults=True):
    """`shout`, `catch` and `win` are the events that take over the screen."""

    kind: Literal[
        "open",
        "discard",
        "bounce",
        "draw",
        "shuffle",
        "debt",
        "bubble",
        "foul",
        "shout",
        "catch",
        "win",
    ]
    who: str = ""
    card: str = ""
    cards: int = 0
    text: str = ""


def sentences(words: Words, events: Sequence[ev.Event], me: str | None, window: bool) -> list[str]:
    """The events in words. Noticing a silence is the learner's job unless `window` is shown."""
    unsaid = () if window else (ev.WindowOpened, ev.WindowShut)
    return [tell(words, event, me) for event in events if not isinstance(event, unsaid)]


def cues(words: Words, event: ev.Event, me: str) -> Iterator[Cue]:
    match event:
        case ev.Opened():
            yield Cue("open", event.who, card=str(event.card))
        case ev.Discarded():
            yield Cue("discard", event.who, card=str(event.card))
        case ev.Called():
            yield Cue("bubble", event.who, text=f"{words.suit(event.suit).capitalize()}!")
        case ev.Drew(cards=1):
            yield Cue("draw", event.who, cards=1)
        case ev.Drew():
            yield Cue("draw", event.who, cards=event.cards)
            yield Cue("bubble", event.who, text=f"+{event.cards}")
        case ev.Passed():
            yield Cue("bubble", event.who, text=words("table.bubble-pass"))
        case ev.Skipped():
            yield Cue("bubble", event.who, text=words("table.bubble-skipped"))
        case ev.Indebted():
            yield Cue("debt")
        case ev.Cancelled():
            yield Cue("bubble", event.who, text=words("table.bubble-cancelled"))
        case ev.Reshuffled():
            yield Cue("shuffle")
        case ev.Shouted():
            yield Cue("shout" if event.counts else "bubble", event.who, text="MAUMAU!")
        case ev.Denounced() if event.target == me:
            yield Cue("bubble", event.who, text=words("table.bubble-denounce-you"))
        case ev.Denounced():
            yield Cue("bubble", event.who, text=words("table.bubble-denounce", name=event.target))
        case ev.Penalty():
            yield from _penalty(words, event)
        case ev.Won():
            yield Cue("win", event.who, text=words("table.bubble-won"))


def _penalty(words: Words, penalty: ev.Penalty) -> Iterator[Cue]:
    if penalty.card:
        yield Cue("bounce", penalty.who, card=str(penalty.card))
    yield Cue("draw", penalty.who, cards=penalty.cards)
    if penalty.foul is Foul.MISSED_SHOUT:
        label = words("table.bubble-caught", n=penalty.cards)
        yield Cue("catch", penalty.who, cards=penalty.cards, text=label)
    else:
        yield Cue("foul", penalty.who, text=words("table.bubble-foul", n=penalty.cards))
