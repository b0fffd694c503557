"""The Streamlit server as a host."""
