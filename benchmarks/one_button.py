"""The baseline: the least that a Streamlit page can do for a tap."""

import streamlit as st


def script() -> None:
    st.session_state.taps = st.session_state.get("taps", 0) + st.button("Tap")
    st.text(st.session_state.taps)


app = st.App(script)
