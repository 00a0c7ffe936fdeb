# compiled
"""The policy that search starts from: `greedy`'s errands, weighed by tuned knacks, and a shrewder use of credits."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_MOVE, Seat
from driftdeck.games.xia.bot.abilities import can_spare
from driftdeck.games.xia.bot.action_phase import act, survey
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.errands.agenda import Agenda
from driftdeck.games.xia.bot.errands.detours import take_detour
from driftdeck.games.xia.bot.greedy import GreedyPolicy, or_decline
from driftdeck.games.xia.bot.knacks import Knack
from driftdeck.games.xia.bot.playstyles import Playstyle
from driftdeck.games.xia.bot.situation import Situation
from driftdeck.games.xia.bot.starport.saving_up import best_ship, sells_up, spend
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import Power, Roll

POOR_BURN: Final = 35  # an engine's roll is re-rolled up to this percentage of its die


@final
class Veteran:
    def __init__(self, policy: GreedyPolicy, style: Playstyle) -> None:
        self.policy = policy
        self.style = style

    def situation(self, position: XiaPosition, captain: Captain) -> Situation:
        return self.policy.situation(position, captain, self.style)

    def agenda(self, position: XiaPosition, captain: Captain, favoured: i64) -> Agenda:
        agenda = survey(Agenda(self.situation(position, captain), favoured))
        take_detour(agenda)
        return agenda

    def choose(self, position: XiaPosition, seat: Seat, favoured: i64, moves: MoveList, dice: Dice) -> i64:
        """`favoured` is an errand's goal, or any other number."""
        choice = Choice(self.policy.book, moves)
        return or_decline(self._answer(position, position.captains[seat], favoured, choice, dice), choice)

    def _answer(self, position: XiaPosition, captain: Captain, favoured: i64, choice: Choice, dice: Dice) -> i64:
        task, style, outfitter = position.stack[-1], self.style, self.policy.outfitter
        if task.kind == Do.ACTIONS:
            return act(self.agenda(position, captain, favoured), choice)
        if task.kind == Do.PICK_SHIP:
            return best_ship(position, captain, style, outfitter, choice)
        if task.kind == Do.STARPORT:
            return spend(position, captain, style, outfitter, choice)
        if task.kind == Do.REFIT and sells_up(position, captain):
            return choice.any(Verb.LIFT)
        if task.kind == Do.REROLL and task.purpose == Roll.ENGINE:
            poor = 100 * position.rolled <= style.scaled(Knack.REROLL, POOR_BURN) * task.sides
            return (
                choice.any(Verb.POWER)
                if poor and can_spare(self.situation(position, captain), Power.TAC_X)
                else NO_MOVE
            )
        return self.policy.answer(position, captain, style, choice, dice)
