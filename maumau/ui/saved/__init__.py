"""What several pages read from, and write to, the browser."""
