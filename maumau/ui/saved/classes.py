"""What a browser remembers of classes: those that it opened, and the one that a tab follows."""

from dataclasses import dataclass

from maumau.saving.stored import Stored


@dataclass(frozen=True, slots=True)
class Following:
    code: str
    turn: int
    """The last one at which this tab was sent where the class is."""
    until: int


OWN_CLASSES = Stored(
    "classes", tuple[str, ...], merge=lambda a, b: tuple(dict.fromkeys((*a, *b))), private=True
)
FOLLOWING = Stored("class-following", Following, private=True)
