"""Short games for one: the day's puzzles, and the sprint. Both use the Cearense rules."""
