"""The endless quiz, and the schedule that brings missed rules back."""
