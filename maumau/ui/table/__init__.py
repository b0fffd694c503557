"""The one table that lessons, quiz, practice and review all draw."""

from maumau.ui.table.build import Clock, Controls, Decor, Pick, still_table, table
from maumau.ui.table.taps import Tap

__all__ = ["Clock", "Controls", "Decor", "Pick", "Tap", "still_table", "table"]
