# compiled
"""What every search is made of: the plans that a seat could follow, and games played on from its samples."""

from typing import final

from mypy_extensions import i64, u64

from driftdeck.bots.nodes import EXPAND_AFTER, LATER_HABIT_BONUS, Node, select
from driftdeck.engine.bits import first, has, size
from driftdeck.engine.dice import Dice, combine
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_GOAL, NO_MOVE, Position, Rules


@final
class Plan:
    """A move, after which the seat pursues a goal or, with `NO_GOAL`, plays as `greedy` does."""

    def __init__(self, move: i64, goal: i64) -> None:
        self.move = move
        self.goal = goal


def agree(plans: list[Plan]) -> bool:
    """Whether they all begin with the same move, so that there is nothing to decide yet."""
    for plan in plans:  # noqa: SIM110, as a loop compiles to less than a generator
        if plan.move != plans[0].move:
            return False
    return True


def habit_of(rules: Rules[Position], position: Position, seat: i64, moves: MoveList, seed: u64) -> Plan:
    if rules.search_goal != NO_GOAL:
        move = rules.pursue(position, seat, rules.search_goal, moves, Dice(seed))
        if move != NO_MOVE:
            return Plan(move, rules.search_goal)
    return Plan(rules.greedy(position, seat, moves, Dice(seed)), NO_GOAL)


def worth(rules: Rules[Position], world: Position, seat: i64) -> float:
    """The seat's share of the win, or an estimate of it."""
    if world.to_act:
        return rules.estimate(world, seat)
    return 1.0 / float(size(world.winners)) if has(world.winners, seat) else 0.0


@final
class Playouts:
    """One decision. Worlds are numbered, and every plan meets the same ones, so luck cancels when plans are compared.

    `habit` is the usual plan, which is among `plans`: the game's `search_goal`, or else the greedy policy. `played`
    counts the playouts so far.
    """

    def __init__(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList, seed: u64) -> None:
        self.rules = rules
        self.position = position
        self.seat = seat
        self.seed = seed
        self.habit = habit_of(rules, position, seat, moves, seed)
        self.plans: list[Plan] = []
        self.played: i64 = 0
        self.turns = rules.search_turns
        self._moves = MoveList()
        short = rules.shortlist(position, seat, moves)
        for index in range(short.count):
            move = short.at(index)
            self.plans.append(self.habit if move == self.habit.move else Plan(move, self.habit.goal))
        if not short.holds(self.habit.move):
            self.plans.append(self.habit)
        for goal in rules.goals(position, seat):
            if goal != self.habit.goal:
                move = rules.pursue(position, seat, goal, moves, Dice(seed))
                if move != NO_MOVE:
                    self.plans.append(Plan(move, goal))

    def world(self, number: i64) -> Position:
        return self.rules.imagine(self.position, self.seat, Dice(self._dice(number).word()))

    def compare(self, plans: list[Plan], number: i64) -> list[float]:
        """Each plan's share of the win in that world."""
        world = self.world(number)
        return [self.play(self.rules.copy(world), number, plan, None) for plan in plans]

    def play(self, world: Position, number: i64, plan: Plan, path: list[Node] | None) -> float:
        """Plays on to the end or the horizon. A `path` is carried on down its tree, which makes the seat's choices."""
        rules, goal, dice = self.rules, plan.goal, self._dice(number)
        dice.word()  # the one that drew the world
        self.played += 1
        last_tick = rules.clock(world) + self.turns
        rivals_goal = rules.search_goal if rules.search_rivals_pursue and goal != NO_GOAL else i64(NO_GOAL)
        decisions_left = rules.search_horizon
        rules.play(world, self.seat, plan.move)
        if goal != NO_GOAL:
            rules.play_on(world, self.seat, goal, last_tick, dice)
        while world.to_act and decisions_left > 0 and rules.clock(world) < last_tick:
            decisions_left -= 1
            seat, moves = first(world.to_act), self._moves
            moves.clear()
            rules.list_moves(world, seat, moves)
            move: i64 = moves.at(0) if moves.count == 1 else i64(NO_MOVE)
            if move == NO_MOVE and seat == self.seat and goal != NO_GOAL:
                move = rules.pursue(world, seat, goal, moves, dice)
                if move == NO_MOVE:
                    goal = NO_GOAL
            elif move == NO_MOVE and seat != self.seat and rivals_goal != NO_GOAL:
                move = rules.pursue(world, seat, rivals_goal, moves, dice)
            if move == NO_MOVE:
                move = rules.greedy(world, seat, moves, dice)
                if seat == self.seat and path is not None and path[-1].visits >= EXPAND_AFTER:
                    path.append(path[-1].child(move))  # worlds in which `greedy` differs are not judged together
                    move = select(path[-1], rules.shortlist(world, seat, moves), move, LATER_HABIT_BONUS)
                    path.append(path[-1].child(move))
            rules.play(world, seat, move)
        return worth(rules, world, self.seat)

    def _dice(self, number: i64) -> Dice:
        return Dice(combine(self.seed, u64(number)))
