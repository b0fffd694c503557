"""Both languages: phrases, and events and rules put into words."""

from maumau.text.words import Language, Words

__all__ = ["Language", "Words"]
