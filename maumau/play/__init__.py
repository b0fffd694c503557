"""A match in progress: its seats, who drives each, its pace and its fairness."""
