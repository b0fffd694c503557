"""`maumau build`: write the edition that needs no server."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from pathlib import Path

from maumau.commands.check import add_content
from maumau.commands.terminal import Status, say
from maumau.text import Words
from maumau.ui.hosts.worker import folder
from maumau.ui.hosts.worker.downloads import fetch
from maumau.ui.hosts.worker.pinned import Package
from maumau.ui.hosts.worker.site import site


def add_options(parser: ArgumentParser, words: Words) -> None:
    def address(text: str) -> str:
        if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
            raise ArgumentTypeError(words("build.bad-url"))
        return f"{text.rstrip('/')}/"

    parser.add_argument("folder", type=Path, metavar="DIR", help=words("build.folder"))
    parser.add_argument("--content", type=Path, metavar="DIR", help=words("commands.--content"))
    parser.add_argument("--url", type=address, help=words("build.--url"))


def run(options: Namespace, words: Words) -> int:
    def announce(package: Package) -> None:
        print(words("build.fetching", name=package.file), file=sys.stderr)

    folder.written_before(options.folder)  # Refuse it before anything is downloaded.
    if options.content and not add_content(options.content, words):
        return Status.UNUSABLE
    folder.write(options.folder, site(partial(fetch, on_download=announce), options.url or ""))
    say(words("build.done", folder=options.folder), words("build.try", folder=options.folder))
    return Status.SUCCESS
