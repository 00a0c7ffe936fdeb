"""Plays the seats that need no person."""
