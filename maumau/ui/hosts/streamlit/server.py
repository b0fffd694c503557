"""The server of the `maumau` command. Unlike `streamlit run`, it sends each reply at once."""

import logging
import runpy
import socket
from contextlib import suppress
from pathlib import Path

import streamlit as st
import uvicorn

from maumau.home import HOME

_PING_SECONDS = 30


def serve(host: str, port: int, script: Path = HOME / "app.py") -> None:
    """Serve the `app` of `script`, with the settings that lie beside it, until interrupted."""
    app = runpy.run_path(str(script))["app"]
    settings = uvicorn.Config(
        app,
        lifespan="on",
        log_level=logging.WARNING,
        ssl_certfile=st.get_option("server.sslCertFile"),
        ssl_keyfile=st.get_option("server.sslKeyFile"),
        ws_max_size=st.get_option("server.maxMessageSize") * 2**20,
        ws_per_message_deflate=st.get_option("server.enableWebsocketCompression"),
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        timeout_graceful_shutdown=2,
    )
    with listen(host, port) as listening, suppress(KeyboardInterrupt):
        uvicorn.Server(settings).run([listening])


def listen(host: str, port: int) -> socket.socket:
    """A socket whose connections have Nagle's algorithm off.

    A reply is several small messages. With it on, most taps would wait about 40 ms for the browser
    to acknowledge the first.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listening = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
