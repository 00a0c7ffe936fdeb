# compiled
"""What search weighs against its usual plan, other stances and other moves, and how it plays a sample on."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.bot import greedy, investing
from driftdeck.games.dead_space.bot.commander import Commander
from driftdeck.games.dead_space.bot.doctrine import BOLD, GUARD, STEADY, STORM, WARY, Doctrine
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING
from driftdeck.games.dead_space.model.catalogue import MONEY_BAGS
from driftdeck.games.dead_space.model.moves import CARD, END, GRANT_FROM, MoveBook
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.model.steps import ACTING, AIMING, BUYING, EVENTS

GOALS: Final[list[int]] = [STEADY, BOLD, WARY, STORM, GUARD]
MONEY_BAGS_GOALS: Final[list[int]] = [STEADY, BOLD, WARY]
# One is drawn for each world.
RIVALS_GOALS: Final[list[int]] = [STEADY, STEADY, STEADY, STEADY, BOLD, BOLD, WARY, STORM]


def goals(position: DeadSpacePosition, book: MoveBook, doctrine: Doctrine) -> list[int]:
    """None until it has done its shopping, nor where no unit that is to move could meet an enemy."""
    if position.step != EVENTS and (position.pending == NOTHING or position.pending == ACTING):
        for unit in position.mover().units:
            if (position.pending == NOTHING or unit.number == position.subject) and _is_in_contact(position, unit):
                if position.step == BUYING and investing.purchase(position, book, doctrine) != NO_MOVE:
                    break
                return MONEY_BAGS_GOALS if position.catalogue.mode == MONEY_BAGS else GOALS
    return []


def _is_in_contact(position: DeadSpacePosition, unit: Unit) -> bool:
    for enemy in position.rival(unit.seat).units:
        if 0 < unit.steps_left() >= unit.distance(enemy) - max(unit.range, enemy.range + enemy.movement):
            return True
    return False


def shortlist(position: DeadSpacePosition, book: MoveBook, doctrine: Doctrine, moves: MoveList) -> MoveList:
    """The usual move; other targets; other cards of the same step; and at the turn's end, events or none."""
    commander, short = Commander(position, book, doctrine, STEADY), MoveList()
    usual = commander.next_move()
    short.add(usual)
    if position.pending == ACTING:
        for other in commander.other_actions(position.mover().unit(position.subject)):
            greedy.consider(short, other)
    elif position.pending == AIMING or _sort(position, book, usual) <= CARD:
        for index in range(moves.count):
            move = moves.at(index)
            is_alike = _sort(position, book, move) == _sort(position, book, usual)
            if is_alike and not greedy.is_pointless(position, book, move):
                greedy.consider(short, move)
    return short


def _sort(position: DeadSpacePosition, book: MoveBook, move: i64) -> i64:
    """Its verb, but that events go with ending the turn, and markers with cards."""
    verb = book.verb(move)
    if verb == CARD:
        return i64(END) if position.catalogue.cards[book.thing(move)].kind == EVENT else i64(CARD)
    return i64(CARD) if verb == GRANT_FROM else verb


def play_on(
    position: DeadSpacePosition, book: MoveBook, doctrine: Doctrine, seat: i64, goal: i64, last_turn: i64, dice: Dice
) -> None:
    """The goal is for the rest of this turn."""
    rivals = RIVALS_GOALS[dice.below(len(RIVALS_GOALS))]
    while position.to_act and position.turn < last_turn:
        Commander(position, book, doctrine, goal if position.seat() == seat else rivals).play_turn()
        goal = STEADY
