"""The score sheet of a match played with real cards, and the counting of its hands."""
