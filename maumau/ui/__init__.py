"""Pages and the table: the only place that imports Streamlit."""
