"""A table's own rules, as they are stored and shared."""
