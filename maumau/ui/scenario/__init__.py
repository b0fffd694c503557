"""The scenario player, which the course, the workshop and the review all use."""
