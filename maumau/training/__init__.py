"""Grading, questions, the review schedule, progress, live matches and their review."""
