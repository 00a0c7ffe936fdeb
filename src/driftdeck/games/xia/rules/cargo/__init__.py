"""Cargo and relics (XIA-10, XIA-11)."""
