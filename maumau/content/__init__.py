"""YAML in and out: records, scenarios and lessons."""

from maumau.content.errors import ContentError, RefusedMoveError
from maumau.content.expect import verify
from maumau.content.notation import read_card, read_move, write_move
from maumau.content.records import Record, read_records, record_of
from maumau.content.replay import state
from maumau.content.writing import write_record

__all__ = [
    "ContentError",
    "Record",
    "RefusedMoveError",
    "read_card",
    "read_move",
    "read_records",
    "record_of",
    "state",
    "verify",
    "write_move",
    "write_record",
]
