"""What a browser remembers of classes: those that it opened, and the one that a tab follows."""

from dataclasses import dataclass

from maumau.saving.stored import Stored


@dataclass(frozen=True, slots=True)
class Following:
    code: str
    switches: int
    """The last one at which this tab was sent where the class is."""
    until: int


CLASS_KEYS = Stored("class-keys", dict[str, str], merge=lambda ours, theirs: ours | theirs)
"""By code, oldest first. They move to another browser with all else that this one holds."""
FOLLOWING = Stored("class-following", Following, private=True)
