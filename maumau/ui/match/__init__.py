"""What a player sees of a match, whether against bots or among friends."""
