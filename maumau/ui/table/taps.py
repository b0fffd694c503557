"""How the table spells what the learner tapped: `play 5H`, `call hearts`, `denounce Bia`."""

from dataclasses import dataclass

from maumau.engine import Call, Card, Denounce, Draw, Move, Pass, Play, Shout, Suit
from maumau.ui.runtime.actions import BadActionError


@dataclass(frozen=True, slots=True)
class Tap:
    """A move made on the table, when the screen showed the position after `at` moves."""

    said: str
    at: int

    def __post_init__(self) -> None:
        if self.at < 0:
            raise ValueError("a position's number is at least 0")

    def move(self, who: str) -> Move:
        verb, _, rest = self.said.partition(" ")
        try:
            match verb:
                case "play":
                    return Play(who, Card.of(rest))
                case "call":
                    return Call(who, Suit(rest))
                case "denounce":
                    return Denounce(who, rest)
                case "draw":
                    return Draw(who)
                case "pass":
                    return Pass(who)
                case "shout":
                    return Shout(who)
        except ValueError as error:
            raise BadActionError(self.said[:80]) from error
        raise BadActionError(self.said[:80])


def spell(move: Move) -> str:
    verb = type(move).__name__.lower()
    match move:
        case Play():
            return f"{verb} {move.card}"
        case Call():
            return f"{verb} {move.suit}"
        case Denounce():
            return f"{verb} {move.target}"
    return verb
