"""Versioned formats for all that is kept or exported, and their upgrades."""
