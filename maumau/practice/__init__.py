"""A live match against bots, as pure functions of a saved `Game`."""
