"""Bots playing many games, and what the results say."""
