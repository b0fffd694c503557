"""A pack: many files as one, which `packs.js` reads with no work.

Its first line is a JSON map of each name to its length. The files' bytes follow in that order.
"""

import json
from collections.abc import Mapping


def pack(files: Mapping[str, bytes]) -> bytes:
    lengths = json.dumps({name: len(content) for name, content in files.items()})
    return b"".join([lengths.encode(), b"\n", *files.values()])
