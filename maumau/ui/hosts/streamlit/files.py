"""Scripts, styles and fonts, each compressed once and cached by the browser for good.

Streamlit sends its own 2.5 MB as they are. We use gzip, as browsers ask for Brotli only over HTTPS
and on localhost, and a classroom has neither.
"""

import gzip
from functools import cache
from importlib.resources import files
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from maumau.ui.hosts.assets import digest, shared_assets

FRONT_END = Path(str(files("streamlit"))) / "static"

# Not `mimetypes`, which on Windows may take a script for plain text.
_TEXT = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_PACKED = {".png": "image/png", ".woff2": "font/woff2"}
_FOR_GOOD = "public, max-age=31536000, immutable"


@cache
def assets() -> dict[str, bytes]:
    return shared_assets()


@cache
def assets_digest() -> str:
    return digest(assets())


def our_file(request: Request) -> Response:
    name = request.path_params["name"]
    if request.path_params["digest"] != assets_digest() or name not in assets():
        raise HTTPException(404)
    return _file(request, name, assets()[name])


def streamlits_file(request: Request) -> Response:
    """Each has a hash in its name."""
    name = request.path_params["name"]
    if name not in _streamlits_names():
        raise HTTPException(404)
    return _file(request, name, _read_streamlits(name))


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def _file(request: Request, name: str, content: bytes) -> Response:
    suffix = PurePosixPath(name).suffix
    headers = {"Cache-Control": _FOR_GOOD, "Vary": "Accept-Encoding"}
    if suffix in _TEXT and takes_gzip(request):
        content, headers["Content-Encoding"] = _compressed(content), "gzip"
    kind = (_TEXT | _PACKED).get(suffix, "application/octet-stream")
    return Response(content, headers=headers, media_type=kind)


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


@cache
def _streamlits_names() -> frozenset[str]:
    folder = FRONT_END / "static"
    return frozenset(path.relative_to(folder).as_posix() for path in folder.glob("*/*"))


@cache
def _read_streamlits(name: str) -> bytes:
    return (FRONT_END / "static" / name).read_bytes()
