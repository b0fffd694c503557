"""What the engine turns down. Reasons are ids; `maumau.text` has the words."""

from enum import StrEnum


class Refusal(StrEnum):
    ROUND_OVER = "round-over"
    UNKNOWN_PLAYER = "unknown-player"
    CARD_NOT_HELD = "card-not-held"
    CALL_AWAITED = "call-awaited"
    CALL_NOT_AWAITED = "call-not-awaited"
    SECOND_DRAW = "second-draw"
    PASS_OUT_OF_TURN = "pass-out-of-turn"
    PASS_BEFORE_DRAW = "pass-before-draw"
    MUST_PLAY = "must-play"
    DENOUNCES_SELF = "denounces-self"
    COLLUDES_ALONE = "colludes-alone"


class RefusedError(ValueError):
    """A move that cannot happen. Nothing has changed."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class Flaw(StrEnum):
    PLAYER_COUNT = "player-count"
    SAME_NAME = "same-name"
    UNKNOWN_PLAYER = "unknown-player"
    EMPTY_HAND = "empty-hand"
    THIRD_COPY = "third-copy"
    NO_START = "no-start"
    TWO_STARTS = "two-starts"
    NOTHING_TO_TURN = "nothing-to-turn"
    SUIT_WITHOUT_WILD = "suit-without-wild"
    DEBT_WITHOUT_CARD = "debt-without-card"


class SetupError(ValueError):
    """A table that cannot be laid. `subject` is the name, card or number at fault."""

    def __init__(self, flaw: Flaw, subject: object = "") -> None:
        super().__init__(flaw, subject)
        self.flaw = flaw
        self.subject = str(subject)

    def __str__(self) -> str:
        return f"{self.flaw} {self.subject}".rstrip()
