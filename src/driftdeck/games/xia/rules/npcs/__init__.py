"""The NPCs (XIA-14)."""
