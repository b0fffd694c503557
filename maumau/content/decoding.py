"""Bytes to text, however an editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from maumau.content.errors import ContentError

SIZE_LIMIT = 5_000_000

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OS_CAUSES = {
    FileNotFoundError: "no-such-file",
    NotADirectoryError: "no-such-file",
    IsADirectoryError: "is-a-folder",
    PermissionError: "no-permission",
}
_LOOSE_ACCENTS = re.compile("[A-Za-z][\u0300-\u036f]{1,3}")


def read_text(path: Path) -> str:
    """The text of a file. No more than the size limit is ever read."""
    try:
        with path.open("rb") as file:
            return decode(file.read(SIZE_LIMIT + 1), str(path))
    except OSError as error:
        raise file_error(error, path) from error


def file_error(error: OSError, path: Path) -> ContentError:
    cause = "is-a-folder" if isinstance(error, PermissionError) and _is_folder(path) else None
    cause = cause or _OS_CAUSES.get(type(error), "file-error")
    return ContentError(cause, file=str(path), detail=error.strerror)


def decode(data: bytes | str, file: str = "") -> str:
    """Text with `\\n` line ends and no byte-order mark, from UTF-8, -16, -32 or Windows-1252."""
    size = len(data.encode(errors="replace") if isinstance(data, str) else data)
    if size > SIZE_LIMIT:
        raise ContentError("too-large", file=file, limit=SIZE_LIMIT // 10**6)
    try:
        text = data.encode().decode() if isinstance(data, str) else _text_of(data)
    except UnicodeError as error:
        raise ContentError("not-text", file=file) from error
    if "\0" in text.rstrip("\0"):
        raise ContentError("not-text", file=file)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Files that were joined keep a mark at each seam, and old editors end with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    return _LOOSE_ACCENTS.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def _text_of(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding)
    try:
        return data.decode()
    except UnicodeDecodeError:
        lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        return "".join(map(_line_of, lines))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero byte of each Latin letter.
    head = data[:2000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) * 8 > len(head):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _line_of(data: bytes) -> str:
    """Line by line, since a file that two editors touched can hold both encodings."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _is_folder(path: Path) -> bool:
    """Windows reports a folder opened as a file as a matter of permission."""
    try:
        return path.is_dir()
    except OSError:
        return False
