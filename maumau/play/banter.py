"""What may be said for free, since it asks nothing of anybody's play."""

from enum import StrEnum


class Banter(StrEnum):
    VIXE = "vixe"
    EITA = "eita"
    NICE = "nice"
    HURRY = "hurry"
    WATCHING = "watching"
    LAUGH = "laugh"
