"""The exam: its paper, a learner's sitting of it, and a class's results."""
