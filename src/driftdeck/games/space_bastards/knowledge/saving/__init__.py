"""A position as plain data and back, and the check that a position is a possible one."""

from driftdeck.games.space_bastards.knowledge.saving.checking import check
from driftdeck.games.space_bastards.knowledge.saving.reading import restore
from driftdeck.games.space_bastards.knowledge.saving.writing import save

__all__ = ["check", "restore", "save"]
