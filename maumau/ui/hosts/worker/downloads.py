"""A pinned package, from the cache or else from its registry. Its hash is checked every time."""

import os
import re
import ssl
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from html import unescape
from http.client import HTTPException
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import Request, urlopen

import platformdirs

from maumau.content import ContentError
from maumau.ui.hosts.worker.pinned import PYODIDE, Package
from maumau.ui.hosts.worker.registries import Registry, npm, pypi

CACHE_VARIABLE = "MAUMAU_CACHE"
_PATIENCE_SECONDS = 60
_LARGEST = 50_000_000


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("maumau", False))


def fetch(package: Package, on_download: Callable[[Package], None]) -> bytes:
    kept = cache_folder() / package.file
    if kept.is_file() and _is_pinned(package, content := kept.read_bytes()):
        return content
    on_download(package)
    content = _download(package, npm() if package == PYODIDE else pypi())
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_bytes(content)
    return content


def _is_pinned(package: Package, content: bytes) -> bool:
    return sha256(content).hexdigest() == package.sha256


def _download(package: Package, registry: Registry) -> bytes:
    """If every address fails, the error is about the first."""
    errors = []
    for url in registry.urls:
        about = {"name": package.file, "registry": re.sub(r"//[^/]*@", "//", url)}
        try:
            link = _link(package, url, registry)
            content = _get(link, url, registry) if link else None
        except (OSError, HTTPException, ValueError) as error:
            cause, about["why"] = "unreachable", str(getattr(error, "reason", error))
        else:
            if content is not None and _is_pinned(package, content):
                return content
            cause = "not-listed" if content is None else "wrong-hash"
        errors.append((cause, about))
    cause, about = errors[0]
    raise ContentError(f"build.{cause}", file="", line=0, near="", cache=cache_folder(), **about)


def _link(package: Package, url: str, registry: Registry) -> str | None:
    if package == PYODIDE:
        return f"{url}{package.name}/-/{package.file}"
    index = f"{url}{package.name}/{'index.html' if url.startswith('file:') else ''}"
    listing = _get(index, url, registry).decode(errors="replace")
    for link in map(unescape, re.findall(r"""href=["']([^"'#]+)""", listing)):
        if unquote(urlsplit(link).path).rpartition("/")[2] == package.file:
            return urljoin(index, link)
    return None


def _get(link: str, registry_url: str, registry: Registry) -> bytes:
    """A name and password in the registry's address go to that host and no other."""
    target, home = urlsplit(link), urlsplit(registry_url)
    host = target.netloc.rpartition("@")[2]
    request = Request(target._replace(netloc=host).geturl())
    login, _, home_host = home.netloc.rpartition("@")
    if login and (target.scheme, host) == (home.scheme, home_host):
        pair = f"{unquote(home.username or '')}:{unquote(home.password or '')}"
        request.add_unredirected_header(
            "Authorization", f"Basic {b64encode(pair.encode()).decode()}"
        )
    trust = ssl.create_default_context(cafile=registry.certificates)
    with urlopen(request, timeout=_PATIENCE_SECONDS, context=trust) as response:
        return bytes(response.read(_LARGEST))
