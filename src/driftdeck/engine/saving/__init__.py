"""Saved states: the `envelope` that all share, and the `layout` and `forms` in which a game declares its position."""

from driftdeck.engine.saving.envelope import FORMAT, check_format, read_saved, restore, save

__all__ = ["FORMAT", "check_format", "read_saved", "restore", "save"]
