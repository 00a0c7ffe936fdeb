# compiled
"""The Easy bot: it often settles for a lesser move than the greedy one, but neither wanders nor throws a game away."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.bots.playouts import Plan, Playouts
from driftdeck.bots.simple import Bot
from driftdeck.engine.bits import has
from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_GOAL, Position, Rules

SLIP_ODDS: Final = 2  # it overlooks the greedy move in one decision of this many
STRAY_ODDS: Final = 6  # and where no other is worth weighing, in one such slip of this many
IDEAS: Final = 2  # the other moves that occur to it then
DETOUR: Final = 2  # a stray move is a mere detour if `greedy` would be back at its own within this many
GLANCES: Final = 4  # the worlds in which it tries them
BLUNDER: Final = 0.75  # a move that keeps less than this share of its chances is seen to be bad


@final
class CasualBot(Bot):
    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        dice = self._dice
        usual = rules.greedy(position, seat, moves, dice)
        if dice.below(SLIP_ODDS) != 0:
            return usual
        ideas = _ideas(rules.slips(position, seat, moves), usual, dice)
        if not ideas and dice.below(STRAY_ODDS) == 0:
            for move in _ideas(moves, usual, dice):
                if rules.is_pointless(position, seat, move):
                    continue
                if not _is_detour(rules, rules.sample(position, seat, Dice(dice.word())), seat, move, usual, dice):
                    ideas.append(move)
        return _settle(Playouts(rules, position, seat, moves, dice.word()), usual, ideas) if ideas else usual


def _ideas(moves: MoveList, usual: i64, dice: Dice) -> list[int]:
    others = [move for move in moves.listed() if move != usual]
    return [others.pop(dice.below(len(others))) for _ in range(min(IDEAS, len(others)))]


def _is_detour(rules: Rules[Position], world: Position, seat: i64, move: i64, usual: i64, dice: Dice) -> bool:
    moves = MoveList()
    for _ in range(DETOUR):
        rules.play(world, seat, move)
        if not has(world.to_act, seat):
            return False
        moves.clear()
        rules.list_moves(world, seat, moves)
        move = moves.at(0) if moves.count == 1 else rules.greedy(world, seat, moves, dice)
        if move == usual:
            return True
    return False


def _settle(playouts: Playouts, usual: i64, ideas: list[int]) -> i64:
    """The best idea that is no blunder, and no better than the usual move either, as that would make it a search."""
    plans = [Plan(usual, NO_GOAL)] + [Plan(move, NO_GOAL) for move in ideas]
    totals = [0.0] * len(plans)
    for world in range(GLANCES):
        for index, share in enumerate(playouts.compare(plans, world)):
            totals[index] += share
    best, most = usual, BLUNDER * totals[0]
    for index in range(1, len(plans)):
        loses_a_sure_win = totals[index] < totals[0] == float(GLANCES)
        if most < totals[index] <= totals[0] and not loses_a_sure_win:
            best, most = plans[index].move, totals[index]
    return best
