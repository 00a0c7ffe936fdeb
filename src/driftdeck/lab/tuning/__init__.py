"""Searches a pack's numbers for a target."""
