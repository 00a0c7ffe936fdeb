# compiled
"""The features of `observation.py`, in its order, straight from a position."""

from typing import cast

from mypy_extensions import i64

from driftdeck.engine.bits import first, only, rest
from driftdeck.engine.game import State, position_in
from driftdeck.engine.observation.sheet import Sheet
from driftdeck.engine.rules import Seat
from driftdeck.games.spaceshipped.model import phases, questions
from driftdeck.games.spaceshipped.model.pieces import BUYING, CRYSTAL, NOTHING, SELLING
from driftdeck.games.spaceshipped.model.position import OUTCOME_SIZE, SpaceShippedPosition
from driftdeck.games.spaceshipped.rules.decisions import answers


def encode(state: State, seat: Seat, sheet: Sheet) -> None:
    position = cast(SpaceShippedPosition, position_in(state))
    deck, loadout = position.deck, position.loadout
    sheet.at("seat")
    sheet.one_of(seat)
    sheet.members(position.to_act)
    sheet.number(position.turn)
    sheet.one_of(position.phase)
    if position.to_act:
        _question(position, sheet)
    sheet.at("wealth")
    sheet.number(position.wealth)
    sheet.number(position.condition)
    sheet.number(loadout.hull)
    sheet.number(loadout.shields)
    sheet.number(loadout.capacity)
    sheet.flag(loadout.second_slot)
    sheet.number(position.enemy)
    sheet.number(position.stage())
    sheet.members(position.captured)
    for place in range(position.colonies.size):
        sheet.pair(place, position.backs[position.colonies.at(place)], 1)
    sheet.skip()
    for place in range(position.upgrades.size):
        sheet.pair(place, position.upgrades.at(place), 1)
    sheet.skip()
    for place in range(position.resources.size):
        sheet.pair(place, position.resources.at(place), 1)
    sheet.skip()
    for place in range(i64(len(loadout.in_order))):
        sheet.pair(place, loadout.in_order[place], 1)
    sheet.skip()
    sheet.members(position.cargo)
    flipped = position.flipped  # SS-4
    while flipped:
        sheet.pair(first(flipped), position.backs[first(flipped)], 1)
        flipped = rest(flipped)
    sheet.skip()
    for what in range(i64(OUTCOME_SIZE)):
        sheet.put(phases.ORBITAL, position.outcomes[what])
        sheet.put(phases.PLANETSIDE, position.outcomes[OUTCOME_SIZE + what])
        sheet.skip()
    if position.phase != phases.SHIFT:
        _market(position, sheet)
    if len(deck.enemies) > 1:
        sheet.at("enemy_card")
        sheet.named(position.enemy_card.name)
    if deck.can_breach:
        sheet.at("breach")
        sheet.number(position.breach)
    if position.spent and deck.limited_triggers:
        sheet.at("spent")
        sheet.counts([place for place, trigger in enumerate(deck.limited_triggers) if trigger.bit & position.spent])
    if deck.moves_colonies:
        sheet.at("met", phases.ORBITAL)
        sheet.one_of(position.met_orbital)
        sheet.at("met", phases.PLANETSIDE)
        sheet.one_of(position.met_planetside)


def _question(position: SpaceShippedPosition, sheet: Sheet) -> None:
    sheet.flag(True)
    sheet.one_of(position.question - 1)
    if position.effect != NOTHING:
        sheet.named(position.deck.script_of(position.effect).name)
        sheet.one_of(position.effect + 1)
    if position.question == questions.WHICH_OPTION:
        sheet.at("question.open.present")
        sheet.flag(True)
        sheet.members(answers(position))


def _market(position: SpaceShippedPosition, sheet: Sheet) -> None:
    resources: i64 = len(position.colony_at(phases.MARKET).prices)
    sheet.flag(True)
    for good in range(resources):
        sheet.at("market.buy.present", good)
        sheet.maybe(position.item_price(good, BUYING))
        sheet.maybe(position.item_price(good, SELLING))
    sheet.at("market.buy.present", resources)
    sheet.maybe(position.item_price(CRYSTAL, BUYING))
    for place in range(position.upgrades.size):
        sheet.at("market.upgrades.present", position.upgrades.at(place))
        sheet.maybe(position.upgrade_price(position.upgrades.at(place)))
    sheet.at("market.closed")
    # The axis leaves out the numbers between the pack's last Resource and the Crystal.
    sheet.members(position.closed & (only(resources) - 1) | position.closed >> CRYSTAL << resources)
    sheet.members(position.traded)
