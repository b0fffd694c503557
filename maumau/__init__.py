"""A tutor and trainer for Maumau Cearense, the card game of Granja, Ceará."""
