"""Streamlit's server, started so that it asks nothing of any other host."""

from streamlit import net_util
from streamlit.web import cli

from maumau.home import HOME


def serve(host: str, port: int) -> None:
    """Serve `app.py`, with the settings that lie beside it, until interrupted."""
    forbid_address_lookups()
    settings = {
        "server.address": host,
        "server.port": port,
        "server.headless": "true",
        "logger.hideWelcomeMessage": "true",
        "logger.level": "warning",
    }
    flags = [f"--{name}={value}" for name, value in settings.items()]
    cli.main(["run", str(HOME / "app.py"), *flags], "streamlit", standalone_mode=False)


def forbid_address_lookups() -> None:
    """Keep Streamlit from asking an outside service for this machine's address.

    It does so for a WebSocket from another origin, and has no setting against that. A page on
    the server's own address is let in without it.
    """
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)
