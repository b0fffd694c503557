"""The app's entry point: `maumau`, or `streamlit run app.py`."""

from maumau.ui.hosts.streamlit.navigation import navigate

navigate()
