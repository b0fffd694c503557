"""Streamlit's part: serve the routes, and carry messages to and from the component."""

import streamlit as st

from maumau.ui.hosts.streamlit.server import forbid_address_lookups
from maumau.ui.runtime.routes import ROUTES
from maumau.ui.runtime.tab import Tab

_COMPONENT = "component"

_mount = st.components.v2.component("maumau.table", js="main.js", isolate_styles=False)


def navigate() -> None:
    forbid_address_lookups()
    home = st.Page(_nothing, title="Maumau Cearense", default=True)
    routes = [st.Page(_nothing, title="Maumau Cearense", url_path=route) for route in ROUTES]
    st.navigation([home, *routes], position="hidden")
    # Mounted outside the pages, so that it keeps its state when the route changes.
    _exchange()


@st.fragment
def _exchange() -> None:
    if "tab" not in st.session_state:
        st.session_state.tab = Tab()
    request = st.session_state.get(_COMPONENT, {}).get("request")
    # Text, since Streamlit imports pandas to inspect any other value.
    reply = st.session_state.tab.answer(request)
    _mount(key=_COMPONENT, data={"reply": reply}, on_request_change=_nothing)


def _nothing() -> None:
    """Streamlit wants a function for each page and each component value."""
