# compiled
"""The nodes of a search tree, and the choice of which to visit."""

import math
from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.moves import MoveList

EXPAND_AFTER: Final = 30  # visits, before the decision that follows a move joins the tree
EXPLORATION: Final = 0.2
# In wins, credited to the greedy move: it fades as real results come in. A later move's results are few, and unpaired.
FIRST_HABIT_BONUS: Final = 0.05
LATER_HABIT_BONUS: Final = 0.5


@final
class Node:
    """One move after a sequence of the searcher's earlier moves. `offers` counts the worlds in which it was legal."""

    def __init__(self) -> None:
        self.visits: i64 = 0
        self.offers: i64 = 0
        self.wins = 0.0
        self.children: dict[int, Node] = {}

    def child(self, move: int) -> "Node":
        node = self.children.get(move)
        if node is None:
            node = self.children[move] = Node()
        return node


def select(parent: Node, moves: MoveList, habit: i64, bonus: float) -> i64:
    """The move with the best upper bound. Only arithmetic and square roots, which every platform rounds alike."""
    best = habit
    best_bound = -1.0
    mean = (parent.wins + 0.5) / (float(parent.visits) + 1.0)
    for index in range(moves.count):
        move = moves.at(index)
        node = parent.child(move)
        node.offers += 1
        trials = float(node.visits + 1)
        wins = node.wins + mean + (bonus if move == habit else 0.0)
        bound = wins / trials + EXPLORATION * math.sqrt(math.sqrt(float(node.offers)) / trials)
        if bound > best_bound:
            best, best_bound = move, bound
    return best
