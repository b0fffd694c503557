"""Opponents: a player's view goes in, a move comes out."""

from maumau.bots.levels import Level, choose

__all__ = ["Level", "choose"]
