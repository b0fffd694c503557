"""The coach: hints during a round, and the review of its moments afterwards."""
