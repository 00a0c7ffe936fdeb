"""Missions (XIA-12)."""
