"""Where this user's pip and npm fetch from, read as they read it. Neither has to be installed."""

import configparser
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs


@dataclass(frozen=True)
class Registry:
    urls: tuple[str, ...]
    """Each ends in a slash. They are tried in order."""
    certificates: str | None = None


def pypi() -> Registry:
    settings = _pip_settings()
    uvs = os.environ.get("UV_DEFAULT_INDEX") or os.environ.get("UV_INDEX_URL")
    first = settings.get("index-url") or uvs or "https://pypi.org/simple"
    return _registry([first, *settings.get("extra-index-url", "").split()], settings.get("cert"))


def npm() -> Registry:
    variables = _variables("npm_config_")
    settings: dict[str, str] = {}
    for path in (Path(variables.get("userconfig") or "~/.npmrc").expanduser(), Path(".npmrc")):
        text = path.read_text("utf-8-sig", errors="replace") if path.is_file() else ""
        for key, value in re.findall(r"(?m)^\s*(registry|cafile)\s*=\s*(.*?)\s*$", text):
            settings[key] = os.path.expandvars(value.strip("\"'"))
    settings |= variables
    url = settings.get("registry") or "https://registry.npmjs.org"
    return _registry([url], settings.get("cafile"))


def _registry(urls: list[str], certificates: str | None) -> Registry:
    return Registry(tuple(f"{url.rstrip('/')}/" for url in urls), certificates or None)


def _variables(prefix: str) -> dict[str, str]:
    names = {name.lower(): value for name, value in os.environ.items() if value}
    return {
        name.removeprefix(prefix).replace("_", "-"): value
        for name, value in names.items()
        if name.startswith(prefix)
    }


def _pip_settings() -> dict[str, str]:
    variables = _variables("pip_")
    pip = platformdirs.PlatformDirs("pip", appauthor=False, roaming=True)
    home = Path.home()
    folders = [pip.site_config_path, Path("/etc"), home / ".pip", home / ".config/pip"]
    folders += [pip.user_config_path, Path(sys.prefix)]
    paths = [folder / ("pip.ini" if os.name == "nt" else "pip.conf") for folder in folders]
    named = variables.get("config-file", "")
    settings: dict[str, str] = {}
    for path in [] if named == os.devnull else [*map(str, paths), named]:
        parser = configparser.RawConfigParser(strict=False)
        try:
            parser.read(path, "utf-8-sig")
        except (configparser.Error, UnicodeError):
            continue
        for section in filter(parser.has_section, ("global", "install")):
            settings |= {key.replace("_", "-"): value for key, value in parser.items(section)}
    return settings | variables
