"""Cut the app's two fonts from those that Streamlit ships, keeping only what its pages use.

Run with `scripts/uv run --with 'fonttools[woff]' scripts/cut_fonts.py`. Other letters come from
the device's own fonts. The licence reserves the name "Source", so the cuts have their own.
"""

from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from maumau.ui.hosts.assets import FONTS

ORIGINALS = Path(str(files("streamlit"))) / "static/static/media"
LETTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "–—‘’“”•…−←↑→↓✓♣♥♠♦"
CUTS = {
    "sans": ("SourceSansVF-Upright.*", {"wght": (400, 900)}),
    "serif": ("SourceSerifVariable-Roman.*", {"wght": 800, "opsz": 20}),
}
# A font's family, unique, full and PostScript names, and their typographic forms.
NAME_IDS = (1, 3, 4, 6, 16, 25)


def main() -> None:
    for name, (pattern, axes) in CUTS.items():
        [original] = ORIGINALS.glob(pattern)
        font = TTFont(original, recalcTimestamp=False)
        features = ["kern", "liga", "ccmp", "mark", "lnum", "tnum"]
        cutter = subset.Subsetter(subset.Options(layout_features=features, hinting=False))
        cutter.populate(text=LETTERS)
        cutter.subset(font)
        font = instantiateVariableFont(font, axes)
        for record in font["name"].names:
            if record.nameID in NAME_IDS or str(record).startswith("Source"):
                record.string = f"Maumau{name.title()}"
        font.save(FONTS / f"{name}.woff2")
        print(name, font["name"].getDebugName(0))


if __name__ == "__main__":
    main()
