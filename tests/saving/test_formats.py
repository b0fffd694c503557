"""What a released version stored must open whole, and every format must have its sample."""

import json
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

import maumau
from maumau.saving.stored import Stored, UnreadableError
from maumau.text import Language, Words
from maumau.ui.runtime.visit import PREFERENCES, Preferences

FIXTURES = Path(__file__).parents[1] / "fixtures"
MODULES = [each.name for each in pkgutil.walk_packages(maumau.__path__, "maumau.")]
FORMATS = {
    value.name: value
    for name in MODULES
    if name
    not in (
        "maumau.__main__",
        "maumau.ui.hosts.streamlit.navigation",
    )  # These two act when imported.
    for value in vars(import_module(name)).values()
    if isinstance(value, Stored)
}
SAMPLES = sorted(FIXTURES.glob("format-*/*.json"))


def holds(new, old):
    """Whether `new` has all that `old` had. It may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_every_format_has_a_sample():
    sampled = {(FORMATS[path.stem].shape, path.parent.name) for path in SAMPLES}
    wanted = {name: (each.shape, f"format-{each.version}") for name, each in FORMATS.items()}
    assert [name for name, sample in wanted.items() if sample not in sampled] == []


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_opens_and_is_saved_again_with_nothing_lost(path):
    stored, text = FORMATS[path.stem], path.read_text("utf-8")
    assert holds(json.loads(stored.dump(stored.load(text))), json.loads(text))


def test_the_sample_of_preferences():
    text = (FIXTURES / "format-1/preferences.json").read_text("utf-8")
    assert PREFERENCES.load(text) == Preferences(Language.PT, "suit", sound=True, calm=False)


def test_broken_json_is_explained_by_line_in_the_learners_language():
    with pytest.raises(UnreadableError) as refused:
        PREFERENCES.load('{\n  "maumau": "preferences",\n  oops')
    assert "na linha 3, coluna 3" in refused.value.explain(Words(Language.PT))
