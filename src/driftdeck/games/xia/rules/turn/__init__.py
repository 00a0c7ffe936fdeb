"""The turn and its three phases (XIA-2)."""
