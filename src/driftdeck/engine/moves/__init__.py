"""Moves as numbers: the `book` that numbers and names a game's moves, and the list that holds the legal ones."""

from driftdeck.engine.moves.book import BaseMoveBook, Notations
from driftdeck.engine.moves.move_list import MoveList, MoveNumber

__all__ = ["BaseMoveBook", "MoveList", "MoveNumber", "Notations"]
