"""A pinned package, from the cache or else through pip or npm. Its hash is checked every time.

Those two know this machine's registries, proxies and certificates. Neither runs what it fetches.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from maumau.content import ContentError
from maumau.ui.hosts.worker.pinned import PYTHON, Package

CACHE_VARIABLE = "MAUMAU_CACHE"


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("maumau", False))


def fetch(package: Package, on_download: Callable[[Package], None]) -> bytes:
    kept = cache_folder() / package.file
    if kept.is_file() and _is_pinned(package, content := kept.read_bytes()):
        return content
    on_download(package)
    content = _download(package)
    if not _is_pinned(package, content):
        raise _error("wrong-hash", package)
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_bytes(content)
    return content


def _is_pinned(package: Package, content: bytes) -> bool:
    return sha256(content).hexdigest() == package.sha256


def _download(package: Package) -> bytes:
    with TemporaryDirectory() as folder:
        command = (_pip if package.client == "pip" else _npm)(package, folder)
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            raise _error("not-fetched", package, said=lambda _: done.stderr.strip())
        return b"".join(path.read_bytes() for path in Path(folder).iterdir())


def _pip(package: Package, folder: str) -> list[str]:
    platform = package.file.removesuffix(".whl").rpartition("-")[2]
    return [
        *(sys.executable, "-m", "pip", "download", f"{package.name}=={package.version}"),
        *("--no-deps", "--only-binary=:all:", "--implementation=cp", f"--platform={platform}"),
        *(f"--python-version={PYTHON}", f"--dest={folder}", "--retries=2", "--no-input"),
        *("--quiet", "--disable-pip-version-check"),
    ]


def _npm(package: Package, folder: str) -> list[str]:
    if (npm := shutil.which("npm")) is None:
        raise _error("no-npm", package)
    return [
        *(npm, "pack", f"{package.name}@{package.version}", f"--pack-destination={folder}"),
        *("--ignore-scripts", "--fetch-retry-maxtimeout=1000", "--fetch-retry-mintimeout=500"),
        *("--loglevel=error", "--no-update-notifier"),
    ]


def _error(cause: str, package: Package, said: object = "") -> ContentError:
    return ContentError(
        f"build.{cause}", name=package.file, client=package.client, cache=cache_folder(), said=said
    )
