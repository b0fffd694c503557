"""Our own randomness, so that a seed means the same on every Python and in every release.

Stored records depend on each detail here. A test freezes it.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64
_MASK = _SPAN - 1


class Luck:
    """A SplitMix64 stream. Each `purpose` gives an independent stream from the same seed."""

    def __init__(self, seed: int, *purpose: str | int) -> None:
        label = "/".join(map(str, (seed, *purpose)))
        self._state = int.from_bytes(sha256(label.encode()).digest()[:8], "big")

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return (bits ^ (bits >> 31)) * limit >> 64

    def chance(self, probability: float) -> bool:
        return self.below(_SPAN) < probability * _SPAN

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in Fisher–Yates order."""
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
