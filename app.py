"""The app's entry point: `maumau`, or `streamlit run app.py`."""

from maumau.ui.navigation import navigate

navigate()
