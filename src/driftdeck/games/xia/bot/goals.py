# compiled
"""What search may weigh instead of the veteran's move: other errands, and a few single moves."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import gathered, has
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.bot.action_phase import survey
from driftdeck.games.xia.bot.errands.agenda import Agenda, Errand
from driftdeck.games.xia.bot.knacks import AIMS
from driftdeck.games.xia.bot.veteran import Veteran
from driftdeck.games.xia.model.moves import MoveBook, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.tasks import Do

USUAL: Final = AIMS - 1  # the goal that favours no errand
MOST_GOALS: Final = 4
CLOSE: Final = 50  # the least rate of a goal, in percent of the best errand's
OPEN_QUESTIONS: Final = gathered(
    [Do.STARPORT, Do.KEEP_MISSIONS, Do.REROLL, Do.BLOCK, Do.EVADE, Do.DEFEND, Do.SENTRY, Do.TRADE_TOKENS]
)
NEEDLESS: Final = gathered([Verb.DROP, Verb.REFIT, Verb.SURGE])


def shortlist(book: MoveBook, position: XiaPosition, moves: MoveList, habit: i64) -> MoveList:
    """The Action Phase is left to goals."""
    short, is_open = MoveList(), has(OPEN_QUESTIONS, position.stack[-1].kind)
    for index in range(moves.count):
        move = moves.at(index)
        if move == habit or (is_open and not has(NEEDLESS, book.verb(move))):
            short.add(move)
    return short


def goals(veteran: Veteran, position: XiaPosition, seat: Seat) -> list[int]:
    """The errands that are not far behind the best."""
    if position.stack[-1].kind != Do.ACTIONS:
        return []
    errands: list[Errand] = []
    best = survey(Agenda(veteran.situation(position, position.captains[seat]), every=errands)).best
    found: list[int] = []
    for errand in sorted(errands, key=lambda errand: -int(errand.rate)):
        is_rival = best is not None and errand.goal != best.goal and 100 * errand.rate > CLOSE * best.rate
        if is_rival and int(errand.goal) not in found:
            found.append(errand.goal)
    return found[:MOST_GOALS]
