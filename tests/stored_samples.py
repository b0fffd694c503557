"""Where the first release's sample of each stored format is."""

from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures" / "format-1"


def sample_of(stored):
    return (FIXTURES / f"{stored.name}.json").read_text(encoding="utf-8")
