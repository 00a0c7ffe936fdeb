"""A position as plain data and back, and the check that a position is a possible one."""

from driftdeck.games.dead_space.knowledge.saving.checking import check
from driftdeck.games.dead_space.knowledge.saving.reading import restore
from driftdeck.games.dead_space.knowledge.saving.writing import save

__all__ = ["check", "restore", "save"]
