"""Reading the parameters of a link, which anybody may have typed."""

import re

from maumau.ui.runtime.visit import Visit


def number_in(visit: Visit, parameter: str) -> int | None:
    """The link's number of that name, or None if it has none that can be used."""
    digits = visit.params.get(parameter, "").strip()
    return int(digits) if re.fullmatch("[0-9]{1,9}", digits) else None
