# compiled
"""What search may weigh instead of the greedy move: other errands, other starting kits, and a few single moves."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import gathered, has
from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_MOVE, Seat
from driftdeck.games.xia.bot.action_phase import act, survey
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.errands.agenda import AIMS, Agenda, Aim, Errand
from driftdeck.games.xia.bot.greedy import GreedyPolicy, or_decline
from driftdeck.games.xia.bot.playstyles import FASTEST, PLAYSTYLES
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.rules.turn.starport_phase import is_free

MOST_GOALS: Final = 3
CLOSE: Final = 60  # the least rate of a goal, in percent of the best errand's
OPEN_QUESTIONS: Final = gathered(
    [Do.STARPORT, Do.KEEP_MISSIONS, Do.REROLL, Do.BLOCK, Do.EVADE, Do.DEFEND, Do.SENTRY, Do.TRADE_TOKENS]
)
NEEDLESS: Final = gathered([Verb.DROP, Verb.REFIT, Verb.SURGE])


def shortlist(policy: GreedyPolicy, position: XiaPosition, seat: Seat, moves: MoveList) -> MoveList:
    """The Action Phase and setting up are left to goals."""
    short, habit = MoveList(), policy.choose(position, seat, moves, Dice(0))
    is_open = has(OPEN_QUESTIONS, position.stack[-1].kind)
    for index in range(moves.count):
        move = moves.at(index)
        if move == habit or (is_open and not has(NEEDLESS, policy.book.verb(move))):
            short.add(move)
    return short


def goals(policy: GreedyPolicy, position: XiaPosition, seat: Seat) -> list[int]:
    """The errands that are not far behind the best."""
    kind = position.stack[-1].kind
    if kind == Do.PICK_SHIP:
        hulls = [hull for hull in position.catalogue.hulls if hull.tier == 1 and is_free(position, hull)]
        return [hull.index * AIMS + Aim.SHIP for hull in hulls]
    if position.round == 0:
        return [style * AIMS + Aim.KIT for style in range(len(PLAYSTYLES))]
    if kind != Do.ACTIONS:
        return []
    errands: list[Errand] = []
    best = survey(Agenda(policy.situation(position, position.captains[seat]), every=errands)).best
    found: list[int] = []
    for errand in sorted(errands, key=lambda errand: -int(errand.rate)):
        is_rival = best is not None and errand.goal != best.goal and 100 * errand.rate > CLOSE * best.rate
        if is_rival and int(errand.goal) not in found:
            found.append(errand.goal)
    return found[:MOST_GOALS]


def pursue(policy: GreedyPolicy, position: XiaPosition, seat: Seat, goal: i64, moves: MoveList, dice: Dice) -> i64:
    captain, task, choice = position.captains[seat], position.stack[-1], Choice(policy.book, moves)
    aim, about = goal % AIMS, goal // AIMS
    if aim == Aim.KIT or aim == Aim.SHIP:
        if position.round > 0:
            return NO_MOVE
        if task.kind == Do.PICK_SHIP:
            return choice.move(Verb.SHIP, about) if aim == Aim.SHIP else NO_MOVE
        style = PLAYSTYLES[about if aim == Aim.KIT else FASTEST]
        return or_decline(policy.outfit(position, captain, style, choice), choice)
    if task.kind != Do.ACTIONS:
        return policy.choose(position, seat, moves, dice)
    agenda = survey(Agenda(policy.situation(position, captain), goal))
    return or_decline(act(agenda, choice), choice) if agenda.is_favoured_listed else NO_MOVE
