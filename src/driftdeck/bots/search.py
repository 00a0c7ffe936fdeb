# compiled
"""Information-set Monte Carlo tree search, with greedy rollouts.

Each iteration draws a world that the seat cannot tell from the real one, and plays it on to the end or to the
game's horizon. One tree is shared by all worlds. It holds the searcher's own decisions only: rivals play the greedy
policy throughout, where thinly visited nodes would have them choose nearly at random.
"""

import math
import time
from typing import Any, Final, final

from mypy_extensions import i64, u64

from driftdeck.bots.simple import Bot
from driftdeck.engine.bits import first, has, listed
from driftdeck.engine.dice import Dice, combine
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Position, Rules

EXPAND_AFTER: Final = 30  # visits, before the decision that follows a move joins the tree
EXPLORATION: Final = 0.15
HABIT_BONUS: Final = 0.5  # in wins, credited to the greedy move: it fades as real results come in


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


@final
class SearchBot(Bot):
    def __init__(self, dice: Dice, iterations: int | None, seconds: float) -> None:
        super().__init__(dice)
        self._iterations = iterations
        self._seconds = seconds

    def _hurry(self, seconds: float) -> None:
        self._seconds = min(self._seconds, seconds)

    def __reduce__(self) -> tuple[Any, ...]:
        return SearchBot, (self._dice, self._iterations, self._seconds)

    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        deadline = time.monotonic() + self._seconds
        moves = rules.shortlist(position, seat, moves)
        if moves.count == 1:
            return moves.at(0)
        iterations: i64 = rules.search_iterations if self._iterations is None else self._iterations
        search = Search(rules, position, seat, self._dice.word())
        for _ in range(iterations):
            search.iterate(moves)
            if time.monotonic() > deadline:
                break
        return search.best(moves)


@final
class Search:
    def __init__(self, rules: Rules[Position], position: Position, seat: i64, seed: u64) -> None:
        self.rules = rules
        self.position = position
        self.seat = seat
        self.seed = seed
        self.root = Node()
        self.moves = MoveList()
        self.habit = rules.greedy(position, seat, self._listed(position, seat), Dice(seed))

    def iterate(self, root_moves: MoveList) -> None:
        move = _select(self.root, root_moves, self.habit)
        node = self.root.child(move)
        # Every first move meets the same worlds in the same order, so luck cancels when they are compared.
        dice = Dice(combine(self.seed, u64(node.visits)))
        world = self.rules.sample(self.position, self.seat, Dice(dice.word()))
        self.rules.play(world, self.seat, move)
        path = [node]
        decisions_left = self.rules.search_horizon
        while world.to_act and decisions_left > 0:
            decisions_left -= 1
            seat = first(world.to_act)
            moves = self._listed(world, seat)
            move = moves.at(0)
            if moves.count > 1:
                move = self.rules.greedy(world, seat, moves, dice)
                if seat == self.seat and node.visits >= EXPAND_AFTER:
                    move = _select(node, self.rules.shortlist(world, seat, moves), move)
                    node = node.child(move)
                    path.append(node)
            self.rules.play(world, seat, move)
        share = self._share_of_win(world)
        for visited in path:
            visited.visits += 1
            visited.wins += share

    def best(self, root_moves: MoveList) -> i64:
        """The most visited move, or the greedy one in a tie."""
        best = self.habit
        for index in range(root_moves.count):
            move = root_moves.at(index)
            if self.root.child(move).visits > self.root.child(best).visits:
                best = move
        return best

    def _share_of_win(self, world: Position) -> float:
        if world.to_act:
            return self.rules.estimate(world, self.seat)
        return 1.0 / len(listed(world.winners)) if has(world.winners, self.seat) else 0.0

    def _listed(self, position: Position, seat: i64) -> MoveList:
        self.moves.clear()
        self.rules.list_moves(position, seat, self.moves)
        return self.moves


def _select(parent: Node, moves: MoveList, habit: i64) -> i64:
    """The move with the best upper bound. Only arithmetic and square roots, which every platform rounds alike."""
    best = habit
    best_bound = -1.0
    mean = (parent.wins + 0.5) / (float(parent.visits) + 1.0)
    for index in range(moves.count):
        move = moves.at(index)
        node = parent.child(move)
        node.offers += 1
        trials = float(node.visits + 1)
        wins = node.wins + mean + (HABIT_BONUS if move == habit else 0.0)
        bound = wins / trials + EXPLORATION * math.sqrt(math.sqrt(float(node.offers)) / trials)
        if bound > best_bound:
            best, best_bound = move, bound
    return best
