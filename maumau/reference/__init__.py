"""What a table looks up: the rules, each with a game that shows it."""
