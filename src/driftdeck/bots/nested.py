# compiled
"""Nested search, for a decision whose worth rests on how well it is followed up.

A race picks a few plans. Each is then played out in the same worlds, with a race at every later decision of the seat.
"""

import time
from typing import Final

from mypy_extensions import i64, u64

from driftdeck.bots.playouts import Plan, Playouts, worth
from driftdeck.bots.race import Contender, ranked, run_race
from driftdeck.engine.bits import first
from driftdeck.engine.dice import Dice, combine
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_GOAL, NO_MOVE

HEATS: Final = [(10, 3), (6, 4), (3, 6)]  # how many plans run, and in how many more worlds
NESTED_EFFORT: Final = 76  # what those rollouts and the first race cost, in default budgets
FIRST_RACE: Final = 4


def run_heats(playouts: Playouts, effort: i64, deadline: float) -> list[Plan]:
    """The plans of the last heat, best first. `effort` is in default budgets, and at least `NESTED_EFFORT`."""
    picked = run_race(playouts, FIRST_RACE * playouts.rules.search_iterations, deadline)
    running, number = [Contender(plan, 0.0) for plan in picked], playouts.played
    for places, worlds in HEATS:
        running = ranked(running)[:places]
        for _ in range(worlds * (effort // NESTED_EFFORT)):
            if time.monotonic() > deadline:
                break
            number += 1
            for contender in running:
                contender.total += _play(playouts, number, contender.plan)
    return [contender.plan for contender in ranked(running)]


def _play(playouts: Playouts, number: i64, plan: Plan) -> float:
    rules, world, dice = playouts.rules, playouts.world(number), Dice(combine(u64(number), playouts.seed))
    last_tick, moves = rules.clock(world) + playouts.turns, MoveList()
    rules.play(world, playouts.seat, plan.move)
    while world.to_act and rules.clock(world) < last_tick:
        seat = first(world.to_act)
        moves.clear()
        rules.list_moves(world, seat, moves)
        move: i64 = moves.at(0) if moves.count == 1 else i64(NO_MOVE)
        if move == NO_MOVE and seat == playouts.seat:
            later = Playouts(rules, world, seat, moves, dice.word())
            move = run_race(later, rules.search_iterations, float("inf"))[0].move
        elif move == NO_MOVE and rules.search_rivals_pursue and rules.search_goal != NO_GOAL:
            move = rules.pursue(world, seat, rules.search_goal, moves, dice)
        rules.play(world, seat, rules.greedy(world, seat, moves, dice) if move == NO_MOVE else move)
    return worth(rules, world, playouts.seat)
