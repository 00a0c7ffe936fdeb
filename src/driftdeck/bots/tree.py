# compiled
"""Information-set Monte Carlo tree search.

One tree is shared by all worlds. It holds the searcher's own decisions only: rivals play the greedy policy
throughout, where thinly visited nodes would have them choose nearly at random.
"""

import math
import time
from typing import Final

from mypy_extensions import i64

from driftdeck.bots.nodes import FIRST_HABIT_BONUS, Node, select
from driftdeck.bots.playouts import Plan, Playouts
from driftdeck.engine.moves import MoveList

SURE: Final = 0.93  # a plan that wins this often, in so large a share of the budget, is good enough
SURE_SHARE: Final = 0.125


def grow_tree(playouts: Playouts, iterations: i64, deadline: float) -> list[Plan]:
    """The plans, most visited first. A tie goes to the greedy one."""
    plans, root, numbers = playouts.plans, Node(), MoveList()
    for number in range(len(plans)):
        numbers.add(number)
    habit = plans.index(playouts.habit)
    while root.visits < iterations:
        chosen = select(root, numbers, habit, FIRST_HABIT_BONUS)
        path = [root, root.child(chosen)]
        world = path[1].visits
        share = playouts.play(playouts.world(world), world, plans[chosen], path)
        for node in path:
            node.visits += 1
            node.wins += share
        if _is_settled(root, path[1], iterations) or (not math.isinf(deadline) and time.monotonic() > deadline):
            break
    order = sorted([(-root.child(each).visits, each != habit, each) for each in range(len(plans))])
    return [plans[each] for _, _, each in order]


def _is_settled(root: Node, leader: Node, iterations: i64) -> bool:
    """Whether it leads, and is nearly sure to win or too far ahead for the rest of the budget to matter."""
    if float(leader.visits) < SURE_SHARE * float(iterations):
        return False
    lead = leader.visits
    for node in root.children.values():
        if node is not leader:
            lead = min(lead, leader.visits - node.visits)
    return lead > iterations - root.visits or (lead > 0 and leader.wins > SURE * float(leader.visits))
