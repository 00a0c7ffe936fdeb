# compiled
"""Information-set Monte Carlo tree search.

One tree is shared by all worlds. It holds the searcher's own decisions only: rivals play the greedy policy
throughout, where thinly visited nodes would have them choose nearly at random.
"""

import math
import time

from mypy_extensions import i64

from driftdeck.bots.nodes import Node, select
from driftdeck.bots.playouts import Plan, Playouts
from driftdeck.engine.moves import MoveList


def grow_tree(playouts: Playouts, iterations: i64, deadline: float) -> list[Plan]:
    """The plans, most visited first. A tie goes to the greedy one."""
    plans, root, numbers = playouts.plans, Node(), MoveList()
    for number in range(len(plans)):
        numbers.add(number)
    habit = plans.index(playouts.habit)
    for _ in range(iterations):
        chosen = select(root, numbers, habit)
        path = [root.child(chosen)]
        world = path[0].visits
        share = playouts.play(playouts.world(world), world, plans[chosen], path)
        for node in path:
            node.visits += 1
            node.wins += share
        if not math.isinf(deadline) and time.monotonic() > deadline:
            break
    order = sorted([(-root.child(each).visits, each != habit, each) for each in range(len(plans))])
    return [plans[each] for _, _, each in order]
