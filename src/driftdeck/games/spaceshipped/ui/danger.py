"""Whether a move destroys the ship before the next Market, going only by the faces that have been seen (SS-4)."""

from dataclasses import dataclass

from driftdeck.engine.bits import has
from driftdeck.engine.moves import MoveList
from driftdeck.games.spaceshipped.model import phases, questions
from driftdeck.games.spaceshipped.model.moves import END_TURN, Move, MoveBook
from driftdeck.games.spaceshipped.model.pieces import NOTHING
from driftdeck.games.spaceshipped.model.position import FULL_ROW, SpaceShippedPosition
from driftdeck.games.spaceshipped.rules.decisions import list_moves, play
from driftdeck.games.spaceshipped.rules.encounters import begin_encounter, run_effects
from driftdeck.games.spaceshipped.rules.shift import begin_shift, resource_to_colonies
from driftdeck.games.spaceshipped.rules.turn import run_to_question
from driftdeck.games.spaceshipped.rules.wealth_and_condition import DESTROYED

MOST_FUTURES = 500  # a pack can chain any number of choices: past this many, nothing is foretold


@dataclass(frozen=True)
class Danger:
    """What destroys the ship, whatever the player answers. If not `certain`, an unseen encounter comes before it."""

    cause: str
    certain: bool


def danger_after(position: SpaceShippedPosition, move: Move, book: MoveBook) -> Danger | None:
    seen = position.flipped | position.colonies.cards
    after = position.copy()
    play(after, move)
    if cause := _fatal_cause(after, seen, book, (phases.ORBITAL, phases.PLANETSIDE)):
        return Danger(cause, certain=True)
    landed = _past_an_unseen_orbital(position, seen) if move.verb == END_TURN else None
    if landed and (cause := _fatal_cause(landed, seen, book, (phases.PLANETSIDE,))):
        return Danger(cause, certain=False)
    return None


def _fatal_cause(start: SpaceShippedPosition, seen: int, book: MoveBook, unsure: tuple[int, ...]) -> str | None:
    """Tries every answer. A future that meets an unseen encounter in one of `unsure` counts as survived."""
    futures, cause, reached = [start], None, None
    for _ in range(MOST_FUTURES):
        if not futures:
            return cause
        position = futures.pop()
        met = [position.colonies.at(phase) for phase in unsure if phase <= position.phase <= phases.PLANETSIDE]
        if position.question == questions.WHAT_TO_TRADE or not all(has(seen, card) for card in met):
            return None
        if position.to_act:
            futures += _answered(position, book)
        elif position.ending != DESTROYED:
            return None
        elif reached != phases.PLANETSIDE:  # the last thing that could be reached is the one to name
            cause, reached = position.script().name, position.phase
    return None


def _answered(position: SpaceShippedPosition, book: MoveBook) -> list[SpaceShippedPosition]:
    answers = MoveList()
    list_moves(position, book, answers)
    futures = [position.copy() for _ in range(answers.count)]
    for future, number in zip(futures, answers.listed(), strict=True):
        play(future, book.at(number))
    return futures


def _past_an_unseen_orbital(position: SpaceShippedPosition, seen: int) -> SpaceShippedPosition | None:
    """The next turn from its Planetside encounter on, as if its unseen Orbital did nothing."""
    after = position.copy()
    after.question = questions.NO_QUESTION
    begin_shift(after)
    while after.to_act and after.colonies.size < FULL_ROW:
        resource_to_colonies(after)
    if not after.to_act or has(seen, after.colonies.at(phases.ORBITAL)):
        return None
    after.phase, after.effect = phases.UPKEEP, NOTHING  # what a capture costs is left out, as it may be a choice
    for routine in range(len(after.loadout.routines)):
        after.routines_run = routine + 1
        after.effect = after.script().entry
        run_effects(after)
        if not after.to_act or after.question != questions.NO_QUESTION:
            return None
    begin_encounter(after, phases.PLANETSIDE)
    run_to_question(after)
    return after
