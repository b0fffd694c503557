"""Playing a scenario: opponents, goals, answers, feedback, and the search that proves it."""
