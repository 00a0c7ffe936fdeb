"""Whether a move dooms the ship before the next Market, going only by the faces that have been seen (SS-4)."""

from dataclasses import dataclass

from driftdeck.engine.bits import has
from driftdeck.engine.moves import MoveList
from driftdeck.games.spaceshipped.model.moves import END_TURN, Move, MoveBook
from driftdeck.games.spaceshipped.model.pieces import NOTHING
from driftdeck.games.spaceshipped.model.position import (
    FULL_ROW,
    NO_QUESTION,
    ORBITAL,
    PLANETSIDE,
    UPKEEP,
    WHAT_TO_TRADE,
    Table,
)
from driftdeck.games.spaceshipped.rules.decisions import list_moves, play
from driftdeck.games.spaceshipped.rules.encounters import meet, run_effects
from driftdeck.games.spaceshipped.rules.shift import begin_shift, resource_to_colonies
from driftdeck.games.spaceshipped.rules.turn import run_on
from driftdeck.games.spaceshipped.rules.wealth_and_condition import DESTROYED

MOST_FUTURES = 500  # a pack can chain any number of choices: past this many, nothing is foretold


@dataclass(frozen=True)
class Peril:
    """What destroys the ship, whatever the player answers. If not `certain`, an unseen encounter comes before it."""

    cause: str
    certain: bool


def peril_after(table: Table, move: Move, book: MoveBook) -> Peril | None:
    seen = table.flipped | table.colonies.cards
    after = table.copy()
    play(after, move)
    if cause := _doom(after, seen, book, (ORBITAL, PLANETSIDE)):
        return Peril(cause, certain=True)
    landed = _past_an_unseen_orbital(table, seen) if move.verb == END_TURN else None
    if landed and (cause := _doom(landed, seen, book, (PLANETSIDE,))):
        return Peril(cause, certain=False)
    return None


def _doom(start: Table, seen: int, book: MoveBook, phases: tuple[int, ...]) -> str | None:
    """Tries every answer. A future that meets an unseen encounter in one of `phases` counts as survived."""
    futures, cause, reached = [start], None, None
    for _ in range(MOST_FUTURES):
        if not futures:
            return cause
        table = futures.pop()
        met = [phase for phase in phases if phase <= table.phase <= PLANETSIDE]
        if table.question == WHAT_TO_TRADE or not all(has(seen, table.colonies.at(phase)) for phase in met):
            return None
        if table.to_act:
            futures += _answered(table, book)
        elif table.ending != DESTROYED:
            return None
        elif reached != PLANETSIDE:  # the last thing that could be reached is the one to name
            cause, reached = table.script().name, table.phase
    return None


def _answered(table: Table, book: MoveBook) -> list[Table]:
    answers = MoveList()
    list_moves(table, book, answers)
    futures = [table.copy() for _ in range(answers.count)]
    for future, number in zip(futures, answers.listed(), strict=True):
        play(future, book.at(number))
    return futures


def _past_an_unseen_orbital(table: Table, seen: int) -> Table | None:
    """The next turn from its Planetside encounter on, as if its unseen Orbital did nothing."""
    after = table.copy()
    after.question = NO_QUESTION
    begin_shift(after)
    while after.to_act and after.colonies.size < FULL_ROW:
        resource_to_colonies(after)
    if not after.to_act or has(seen, after.colonies.at(ORBITAL)):
        return None
    after.phase, after.step = UPKEEP, NOTHING  # what a capture costs is left out, as it may be a choice
    for routine in range(len(after.loadout.routines)):
        after.routines_run = routine + 1
        after.step = after.script().entry
        run_effects(after)
        if not after.to_act or after.question != NO_QUESTION:
            return None
    meet(after, PLANETSIDE)
    run_on(after)
    return after
