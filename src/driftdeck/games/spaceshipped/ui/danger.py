"""Whether a move destroys the ship before the next Market, going only by the faces that have been seen (SS-4).

The position is a stand-in. A future that rolls its dice, or turns on a face that it made up, counts as survived.
"""

from dataclasses import dataclass

from driftdeck.engine.bits import has, listed
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.events import Event
from driftdeck.engine.moves import MoveList
from driftdeck.games.spaceshipped.model import phases, questions
from driftdeck.games.spaceshipped.model.moves import END_TURN, Move, MoveBook
from driftdeck.games.spaceshipped.model.pieces import NOTHING
from driftdeck.games.spaceshipped.model.position import FULL_ROW, SpaceShippedPosition
from driftdeck.games.spaceshipped.rules.decisions import list_moves, play
from driftdeck.games.spaceshipped.rules.encounters import begin_encounter, run_effects
from driftdeck.games.spaceshipped.rules.shift import begin_shift, resource_to_colonies
from driftdeck.games.spaceshipped.rules.turn import begin_routine, begin_turn, run_to_question
from driftdeck.games.spaceshipped.rules.wealth_and_condition import DESTROYED

MOST_FUTURES = 500  # a pack can chain any number of choices: past this many, nothing is foretold
TRIAL_ROLLS = 40


@dataclass(frozen=True)
class Danger:
    """What destroys the ship, whatever the player answers. If not `certain`, an unseen encounter comes before it."""

    cause: str
    certain: bool


def danger_after(position: SpaceShippedPosition, move: Move, book: MoveBook) -> Danger | None:
    if cause := _fatal_cause(tried(position, move), position, book):
        return Danger(cause, certain=True)
    landed = _past_an_unseen_orbital(position) if move.verb == END_TURN else None
    if landed and (cause := _fatal_cause(landed, position, book)):
        return Danger(cause, certain=False)
    return None


def a_roll_can_destroy(position: SpaceShippedPosition, move: Move) -> bool:
    """Before the next question, in some trials with dice of its own. It may miss a remote chance."""
    trial = position.copy()
    for seed in range(TRIAL_ROLLS):
        trial.dice = seeded_dice(seed)
        after = tried(trial, move)
        if not has_rolled(after):
            break
        if after.ending == DESTROYED and not meets_the_unseen(after, position):
            return True
    return False


def tried(position: SpaceShippedPosition, move: Move) -> SpaceShippedPosition:
    """A copy after the move, whose log goes on from the position's."""
    after = position.copy()
    after.log = list(position.log or [])
    play(after, move)
    return after


def has_rolled(future: SpaceShippedPosition) -> bool:
    return any(event.kind == "rolled" for event in future.log or [])


def meets_the_unseen(future: SpaceShippedPosition, start: SpaceShippedPosition) -> bool:
    seen = {start.deck.colonies[start.backs[card]].id for card in listed(start.flipped | start.colonies.cards)}

    def is_made_up(event: Event) -> bool:
        if event.kind == "encounter":
            return event.facts["colony"] not in seen
        return start.deck.reads_rows and event.reveals and event.facts["row"] != "colonies"

    return any(map(is_made_up, future.log or []))


def _fatal_cause(first: SpaceShippedPosition, start: SpaceShippedPosition, book: MoveBook) -> str | None:
    """Tries every answer."""
    futures, cause, reached = [first], None, None
    for _ in range(MOST_FUTURES):
        if not futures:
            return cause
        position = futures.pop()
        if position.question == questions.WHAT_TO_TRADE or has_rolled(position) or meets_the_unseen(position, start):
            return None
        if position.to_act:
            answers = MoveList()
            list_moves(position, book, answers)
            futures += [tried(position, book.at(number)) for number in answers.listed()]
        elif position.ending != DESTROYED:
            return None
        elif reached != phases.PLANETSIDE:  # the last thing that could be reached is the one to name
            cause, reached = _last_blow(position), position.phase
    return None


def _last_blow(wreck: SpaceShippedPosition) -> str:
    step = next((event.facts["step"] for event in reversed(wreck.log or []) if event.kind == "damaged"), NOTHING)
    return "the damage" if step == NOTHING else wreck.deck.script_of(step).name


def _past_an_unseen_orbital(position: SpaceShippedPosition) -> SpaceShippedPosition | None:
    """The next turn from its Planetside encounter on, as if its unseen Orbital did nothing."""
    after = position.copy()
    after.question, after.log = questions.NO_QUESTION, []
    begin_shift(after)
    while after.to_act and after.colonies.size < FULL_ROW:
        resource_to_colonies(after)
    if not after.to_act or has(position.flipped | position.colonies.cards, after.colonies.at(phases.ORBITAL)):
        return None
    after.effect, after.waiting = NOTHING, None  # what a capture costs is left out, as it may be a choice
    begin_turn(after)
    run_effects(after)
    while after.to_act and after.question == questions.NO_QUESTION and begin_routine(after):
        run_effects(after)
    if not after.to_act or after.question != questions.NO_QUESTION:
        return None
    begin_encounter(after, phases.PLANETSIDE)
    run_to_question(after)
    return after
