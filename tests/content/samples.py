"""A small record to vary, and ways to read it."""

from pathlib import Path

from maumau.content import ContentError, Record, read_records

CASES = Path(__file__).with_name("cases.yaml")

SAMPLE = """\
title: Um silêncio
table:
  hands:
    João: [5H, 9C]
    Bia Lúcia: [2S, 3S, 8D]
    Caio: [4C, 6C, 10D]
    Duda: [KS, QD, 2C]
  top: 5S
  turn: João
  stock: [3H, 4H, 6H]
moves:
  - João: play 5H
  - Bia Lúcia: draw
  - Caio: denounce João
"""


def record(source) -> Record:
    [found] = read_records(source, "a.yaml")
    assert isinstance(found, Record), found
    return found


def error(source) -> ContentError:
    [found] = read_records(source, "a.yaml")
    assert isinstance(found, ContentError), found
    return found


def edited(old, new):
    assert old in SAMPLE
    return SAMPLE.replace(old, new)
