# compiled
"""Set-up, and the order of a turn."""

from mypy_extensions import i64

from driftdeck.engine.bits import draw_from, only
from driftdeck.games.spaceshipped.model import phases, questions
from driftdeck.games.spaceshipped.model.pieces import ALL_CARDS, LAST_TURN, NOTHING
from driftdeck.games.spaceshipped.model.position import FULL_ROW, PLAYER, SpaceShippedPosition
from driftdeck.games.spaceshipped.rules.encounters import begin_encounter, run_effects
from driftdeck.games.spaceshipped.rules.shift import close_in_if_no_crystals, resource_to_colonies
from driftdeck.games.spaceshipped.rules.wealth_and_condition import TURN_LIMIT, end


def set_up(position: SpaceShippedPosition) -> None:
    """SS-2, SS-3."""
    undealt = ALL_CARDS & ~position.loadout.cards
    while undealt:
        card = draw_from(undealt, position.dice)
        undealt &= ~only(card)
        if position.colonies.size < FULL_ROW:
            position.colonies.add_left(card)
        elif position.upgrades.size < FULL_ROW:
            position.upgrades.add_left(card)
        else:
            position.resources.add_left(card)
    position.to_act = PLAYER
    _begin_turn(position)
    run_to_question(position)


def run_to_question(position: SpaceShippedPosition) -> None:
    """SS-10: plays on to the next question, or the end."""
    while position.to_act and position.question == questions.NO_QUESTION:
        if position.effect != NOTHING:
            run_effects(position)
        elif position.phase == phases.UPKEEP:
            _next_routine(position)
        elif position.phase == phases.ORBITAL:
            begin_encounter(position, phases.PLANETSIDE)
        elif position.phase == phases.PLANETSIDE:
            _open_market(position)
        elif position.colonies.size < FULL_ROW:
            resource_to_colonies(position)
        else:
            _end_turn(position)


def _begin_turn(position: SpaceShippedPosition) -> None:
    position.turn += 1
    position.phase = phases.UPKEEP
    position.routines_run = 0
    position.price_changes = position.deck.no_price_changes
    position.closed = 0
    position.traded = 0
    for index in range(i64(len(position.outcomes))):
        position.outcomes[index] = 0
    if position.log is not None:
        position.tell("turn", number=position.turn)


def _next_routine(position: SpaceShippedPosition) -> None:
    if position.routines_run == len(position.loadout.routines):
        begin_encounter(position, phases.ORBITAL)
        return
    position.routines_run += 1
    position.effect = position.script().entry
    if position.log is not None:
        position.tell("routine", name=position.script().name)


def _open_market(position: SpaceShippedPosition) -> None:
    position.phase = phases.MARKET
    position.question = questions.WHAT_TO_TRADE
    if position.log is not None:
        position.tell("market", colony=position.colony_at(phases.MARKET).id)


def _end_turn(position: SpaceShippedPosition) -> None:
    """SS-28."""
    close_in_if_no_crystals(position)
    if not position.to_act:
        return
    if position.turn == LAST_TURN:
        end(position, TURN_LIMIT)
    else:
        _begin_turn(position)
