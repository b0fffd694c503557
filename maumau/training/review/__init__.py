"""Going over a round: its marks, the moments saved from it, and trying those again."""
