"""The course's screens, and the scenario player that other pages borrow."""
