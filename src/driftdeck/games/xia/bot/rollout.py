# compiled
"""The veteran's play in a rollout, where it can remember its errand, and need not weigh them all at every step."""

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList
from driftdeck.games.xia.bot.action_phase import act
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.goals import USUAL
from driftdeck.games.xia.bot.greedy import or_decline
from driftdeck.games.xia.bot.routes.flying import NextStep
from driftdeck.games.xia.bot.veteran import Veteran
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.rules.flow import HANDLERS, play
from driftdeck.games.xia.rules.movement.fields import DistanceField


def play_a_stretch(veteran: Veteran, position: XiaPosition, goal: i64, moves: MoveList, dice: Dice) -> i64:
    """Makes the next decision, and any plain steps that follow a step. Gives the goal, or `USUAL` once it is met."""
    task, book = position.stack[-1], veteran.policy.book
    captain = position.captains[task.ship]
    moves.clear()
    HANDLERS[task.kind].offer(position, captain, task, Menu(book, moves))
    if task.kind != Do.ACTIONS:
        move = moves.at(0) if moves.count == 1 else veteran.choose(position, task.ship, goal, moves, dice)
        play(position, book.verb(move), book.thing(move))
        return goal
    agenda, choice = veteran.agenda(position, captain, goal), Choice(book, moves)
    move, errand = or_decline(act(agenda, choice), choice), agenda.best
    play(position, book.verb(move), book.thing(move))
    if errand is None or errand.cost == 0:
        return i64(USUAL) if errand is None or errand.goal == goal else goal
    if book.verb(move) == Verb.STEP:
        _fly_on(veteran, position, captain, errand.field)
    arrived = errand.verb == Verb.STEP and position.is_afloat(captain.index) and errand.field.at(captain.space) == 0
    return i64(USUAL) if arrived and errand.goal == goal else goal


def _fly_on(veteran: Veteran, position: XiaPosition, captain: Captain, field: DistanceField) -> None:
    while position.to_act and position.stack[-1].kind == Do.ACTIONS and position.turn == captain.index:
        if captain.movement == 0 or field.at(captain.space) == 0 or position.is_passing(captain):
            return
        situation = veteran.situation(position, captain)
        step = NextStep(situation, field, False)
        if step.verb != Verb.STEP or step.occupied or situation.step_cost(captain.space, step.space) > 1:
            return
        play(position, Verb.STEP, step.thing)
