"""Streamlit's server, started so that it answers at once and asks nothing of any other host."""

import socket
from pathlib import Path

from streamlit import net_util
from streamlit.web import cli
from streamlit.web.server.starlette import starlette_server

from maumau.home import HOME


def serve(host: str, port: int, script: Path = HOME / "app.py") -> None:
    """Serve `script`, with the settings that lie beside it, until interrupted."""
    forbid_address_lookups()
    send_without_delay()
    settings = {
        "server.address": host,
        "server.port": port,
        "server.headless": "true",
        "logger.hideWelcomeMessage": "true",
        "logger.level": "warning",
    }
    flags = [f"--{name}={value}" for name, value in settings.items()]
    cli.main(["run", str(script), *flags], "streamlit", standalone_mode=False)


def send_without_delay() -> None:
    """Turn Nagle's algorithm off on the socket that Streamlit listens on; connections inherit it.

    Streamlit leaves it on and has no setting for it. A reply is several small messages, so most
    taps would wait about 40 ms for the browser to acknowledge the first.
    """
    bind = starlette_server._bind_socket

    def bind_without_delay(address: str, port: int, backlog: int) -> socket.socket:
        listening = bind(address, port, backlog)
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listening

    starlette_server._bind_socket = bind_without_delay


def forbid_address_lookups() -> None:
    """Keep Streamlit from asking an outside service for this machine's address.

    It does so for a WebSocket from another origin, and has no setting against that. A page on
    the server's own address is let in without it.
    """
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)
