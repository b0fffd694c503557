"""A question on the screen, wherever it is asked."""
