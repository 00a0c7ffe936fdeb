# compiled
"""The Easy bot: it often overlooks the greedy policy's move, but does not throw a game away."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.bots.playouts import NO_GOAL, Plan, Playouts
from driftdeck.bots.simple import Bot
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Position, Rules

SLIP_ODDS: Final = 2  # it overlooks the greedy move in one decision of this many
IDEAS: Final = 2  # the other moves that occur to it then
GLANCES: Final = 4  # the worlds in which it tries them
BLUNDER: Final = 0.7  # a move that keeps less than this share of its chances is seen to be bad


@final
class CasualBot(Bot):
    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        dice = self._dice
        if dice.below(SLIP_ODDS) != 0:
            return rules.greedy(position, seat, moves, dice)
        playouts = Playouts(rules, position, seat, moves, dice.word())
        others = [move for move in moves.listed() if move != playouts.habit.move]
        plans = [playouts.habit]
        while others and len(plans) <= IDEAS:
            plans.append(Plan(others.pop(dice.below(len(others))), NO_GOAL))
        totals = [0.0] * len(plans)
        for world in range(GLANCES):
            for index, share in enumerate(playouts.compare(plans, world)):
                totals[index] += share
        best = totals.index(max(totals[1:]), 1)
        is_blunder = totals[best] <= BLUNDER * totals[0] or totals[best] < totals[0] == float(GLANCES)
        return playouts.habit.move if is_blunder else plans[best].move
