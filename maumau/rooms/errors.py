"""Why a room says no."""

from maumau.text import Words


class RoomError(Exception):
    """`key` names the phrase that tells the person why, and `values` fill it in."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values

    def explain(self, words: Words) -> str:
        return words(self.key, **self.values)


class OtherKindError(RoomError):
    """The code is good, but of another `kind` of room."""

    def __init__(self, kind: str) -> None:
        super().__init__("rooms.other-kind")
        self.kind = kind
