"""The Python that `python.js` calls inside the worker."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from maumau.ui.hosts.worker.packing import pack
from maumau.ui.runtime.routes import ROUTES, page_at
from maumau.ui.runtime.tab import Tab


def new_tab() -> Callable[[object], str]:
    return Tab(has_server=False).answer


def byte_code() -> Iterator[bytes | None]:
    """Compile all that the pages use, in steps short enough to fit between taps.

    The last step gives the pack, with which the next start compiles nothing. Only this Python can
    write byte code for itself, so the build cannot.
    """
    import py_compile

    compiled: dict[Path, str] = {}

    def compile_each(sources: list[Path]) -> Iterator[None]:
        for source in sources:
            if source.suffix == ".py" and source not in compiled and source.is_file():
                mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
                if written := py_compile.compile(str(source), invalidation_mode=mode):
                    compiled[source] = written
                yield None

    yield from compile_each(list(Path(__file__).parents[3].rglob("*.py")))
    for route in ROUTES:
        page_at(route)
        yield None
    loaded = [getattr(module, "__file__", None) for module in sys.modules.values()]
    yield from compile_each([Path(file) for file in loaded if isinstance(file, str)])
    yield pack({name.lstrip("/"): Path(name).read_bytes() for name in compiled.values()})
