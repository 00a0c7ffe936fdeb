# compiled
"""Set-up, and the order of a turn."""

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.games.spaceshipped.model import phases, questions, scripts
from driftdeck.games.spaceshipped.model.pieces import LAST_TURN, NOTHING
from driftdeck.games.spaceshipped.model.position import FULL_ROW, PLAYER, SpaceShippedPosition
from driftdeck.games.spaceshipped.model.row import Row
from driftdeck.games.spaceshipped.model.scripts import Script
from driftdeck.games.spaceshipped.rules.encounters import begin_encounter, run_effects
from driftdeck.games.spaceshipped.rules.shift import close_in_if_no_crystals, resource_to_colonies
from driftdeck.games.spaceshipped.rules.triggers import announce
from driftdeck.games.spaceshipped.rules.wealth_and_condition import TURN_LIMIT, end
from driftdeck.packs.effects.triggers import for_a_new_turn


def set_up(position: SpaceShippedPosition) -> None:
    """SS-2."""
    deal(position)
    position.to_act = PLAYER
    begin_turn(position)
    run_to_question(position)


def deal(position: SpaceShippedPosition) -> None:
    """SS-3, SS-34."""
    undealt, dice = position.deck.to_deal.copy(), position.dice
    _deal_row(undealt, position.colonies, FULL_ROW, dice)
    _deal_row(undealt, position.upgrades, FULL_ROW, dice)
    _deal_row(undealt, position.resources, undealt.size, dice)
    enemies = position.deck.enemies
    if len(enemies) > 1:
        position.enemy_card = enemies[dice.below(len(enemies))]
        position.enemy = position.enemy_card.first.start


def _deal_row(undealt: Row, row: Row, count: i64, dice: Dice) -> None:
    while row.size < count:
        row.add_left(undealt.take(dice.below(undealt.size)))


def run_to_question(position: SpaceShippedPosition) -> None:
    """SS-10: plays on to the next question, or the end."""
    while position.to_act and position.question == questions.NO_QUESTION:
        if position.effect != NOTHING or position.waiting is not None or position.depth > 0:
            run_effects(position)
        elif position.phase == phases.UPKEEP:
            if not begin_routine(position):
                begin_encounter(position, phases.ORBITAL)
        elif position.phase == phases.ORBITAL:
            begin_encounter(position, phases.PLANETSIDE)
        elif position.phase == phases.PLANETSIDE:
            _open_market(position)
        elif position.phase == phases.MARKET:
            position.question = questions.WHAT_TO_TRADE
        elif position.colonies.size < FULL_ROW:
            resource_to_colonies(position)
        else:
            _end_turn(position)


def begin_turn(position: SpaceShippedPosition) -> None:
    position.turn += 1
    position.phase = phases.UPKEEP
    position.routines_run = 0
    position.price_changes = position.deck.no_price_changes
    position.closed = 0
    position.traded = 0
    position.spent = for_a_new_turn(position.spent)
    position.met_orbital = position.met_planetside = NOTHING
    outcomes = position.outcomes
    for index in range(i64(len(outcomes))):
        outcomes[index] = 0
    if position.log is not None:
        position.tell("turn", number=position.turn)
    announce(position, scripts.ON_TURN)
    _start_routine(position, position.enemy_stage().each_turn)  # SS-39: ahead of the triggers, which now wait


def begin_routine(position: SpaceShippedPosition) -> bool:
    """Starts the next `each_turn` ability. False if none is left."""
    if position.routines_run == len(position.loadout.routines):
        return False
    _start_routine(position, position.loadout.routines[position.routines_run])
    position.routines_run += 1
    return True


def _start_routine(position: SpaceShippedPosition, routine: Script) -> None:
    position.effect = routine.entry
    if position.log is not None and routine.entry != NOTHING:
        position.tell("routine", name=routine.name)


def _open_market(position: SpaceShippedPosition) -> None:
    position.phase = phases.MARKET
    if position.log is not None:
        position.tell("market", colony=position.colony_at(phases.MARKET).id)
    announce(position, scripts.ON_MARKET)


def _end_turn(position: SpaceShippedPosition) -> None:
    """SS-28."""
    if position.deck.no_crystal_loss:
        close_in_if_no_crystals(position)
    if not position.to_act:
        return
    if position.turn == LAST_TURN:
        end(position, TURN_LIMIT)
    else:
        begin_turn(position)
