"""A position as plain data and back, and the check that a position is a possible one."""

from driftdeck.games.xia.saving.checking import check
from driftdeck.games.xia.saving.reading import restore
from driftdeck.games.xia.saving.writing import save

__all__ = ["check", "restore", "save"]
