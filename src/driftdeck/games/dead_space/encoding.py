# compiled
"""The features of `observation.py`, in its order, straight from a position."""

from typing import Final, cast

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.game import State, legal_moves, position_in, rules_of
from driftdeck.engine.observation.sheet import Sheet
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.game import DeadSpaceRules
from driftdeck.games.dead_space.model.abilities import ANYWHERE, DISCOUNT, GRANT
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, LINE_COUNT
from driftdeck.games.dead_space.model.ground import MARKS
from driftdeck.games.dead_space.model.moves import PULL, TO
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.pile import Pile
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.rules.buying import grant_price, price_of
from driftdeck.games.dead_space.rules.combat import has_target
from driftdeck.games.dead_space.rules.movement import carrier_of
from driftdeck.games.dead_space.rules.reach import can_move
from driftdeck.games.dead_space.rules.turns import keeping_capacity, occupied_lines, score

GROUND_CODES: Final = bytes.maketrans("".join(MARKS).encode(), bytes(range(len(MARKS))))


def encode(state: State, seat: Seat, sheet: Sheet) -> None:
    position = cast(DeadSpacePosition, position_in(state))
    catalogue, own = position.catalogue, position.sides[seat]
    ground = "".join(position.ground.rows).encode().translate(GROUND_CODES) if catalogue.has_maps else b""
    if ground:
        sheet.at("map")
        sheet.named(position.ground.name)
        for space in range(i64(len(ground))):
            sheet.put(space, ground[space] + 1)
    sheet.at("seat")
    sheet.one_of(seat)
    sheet.members(position.to_act)
    sheet.one_of(position.seat())
    sheet.number(position.round())
    sheet.one_of(position.step)
    if position.pending != NOTHING:
        card = position.pending_card()
        sheet.flag(True)
        sheet.one_of(position.pending)
        sheet.one_of(i64(NOTHING) if card is None else card.number)
        sheet.one_of(position.subject if card is None else i64(NOTHING))
    sheet.at("spaces")
    _offered(state, position.seat(), TO, sheet)
    _offered(state, position.seat(), PULL, sheet)
    for side in position.sides:
        lines = occupied_lines(position, side)
        for line in range(i64(LINE_COUNT)):
            sheet.pair(line, side.seat, i64(has(lines, line)))
    for entry, change in enumerate(position.changes):
        sheet.at("changes.card", entry)
        sheet.code(change.card.number)
        sheet.members(change.seats)
        sheet.code(change.unit)
        sheet.code(change.stat)
        sheet.number(change.amount)
        sheet.flag(change.fixes)
        if change.until:
            sheet.flag(True)
            sheet.number(change.until - position.turn)
    for side in position.sides:
        _side(position, side, sheet)
        low, high = _rows_of(position.rival(side.seat))
        for unit in side.units:
            _unit(position, unit, low - unit.range <= unit.row <= high + unit.range, sheet)
        if not catalogue.is_plain:
            for unit in side.units:
                _tricks(position, unit, sheet)
        if ground:
            for unit in side.units:
                sheet.within("players.units.ground", unit.seat, unit.number)
                sheet.code(ground[catalogue.space(unit.row, unit.column)])
    sheet.at("hand.present")
    sheet.flag(True)
    _pile(own.hand, sheet)
    sheet.flag(True)
    _pile(own.pile, sheet)
    sheet.flag(True)
    for unit in own.units:
        sheet.put(unit.number, unit.order + 1)
    if sheet.has("board.units"):
        sheet.at("board.units")
        for side in position.sides:
            for unit in side.units:
                sheet.pair(side.seat, catalogue.space(unit.row, unit.column), 1)


def _offered(state: State, mover: Seat, verb: i64, sheet: Sheet) -> None:
    moves, book = legal_moves(state, mover), cast(DeadSpaceRules, rules_of(state)).book
    for index in range(moves.count):
        if book.verb(moves.at(index)) == verb:
            sheet.put(book.thing(moves.at(index)), 1)
    sheet.skip()


def _pile(pile: Pile, sheet: Sheet) -> None:
    copies: i64 = 0
    for index in range(pile.size):
        copies += 1
        if index + 1 == pile.size or not pile.repeats_at(index + 1):
            sheet.put(pile.at(index), copies)
            copies = 0
    sheet.skip()


def _side(position: DeadSpacePosition, side: Side, sheet: Sheet) -> None:
    catalogue = position.catalogue
    if not catalogue.is_plain:
        sheet.at("players.discounts", side.seat)
        if any(unit.can(DISCOUNT) for unit in side.units):
            for card in catalogue.cards:
                sheet.put(card.number, card.cost - price_of(position, side, card))
        sheet.skip()
        sheet.counts(side.known)
        sheet.number(side.recalled)
    sheet.at("players.faction", side.seat)
    sheet.one_of(side.faction)
    sheet.number(side.credits)
    sheet.numbers(side.count)
    sheet.number(keeping_capacity(position, side))
    sheet.number(side.earned)
    sheet.number(side.kills)
    sheet.number(side.windfall)
    sheet.number(score(position, side))
    sheet.number(side.hand.size)
    sheet.number(side.pile.size)
    _pile(side.discards, sheet)
    if catalogue.mode == CAPTURE_THE_FLAG:
        sheet.flag(True)
        sheet.code(side.flag.row)
        sheet.code(side.flag.column)
        sheet.code(side.flag.carrier)
    upgrades: i64 = 0
    rolls: i64 = 0
    for unit in side.units:
        for card in unit.gear.upgrades:
            sheet.within("players.upgrades.unit", side.seat, upgrades)
            sheet.code(unit.number)
            sheet.code(card.number)
            upgrades += 1
        for roll in unit.gear.rolls:
            sheet.within("players.rolls.unit", side.seat, rolls)
            sheet.code(unit.number)
            sheet.number(roll)
            rolls += 1


def _tricks(position: DeadSpacePosition, unit: Unit, sheet: Sheet) -> None:
    sheet.within("players.units.armour", unit.seat, unit.number)
    sheet.number(unit.armour)
    sheet.maybe(i64(NOTHING) if unit.cloak == ANYWHERE else unit.cloak)
    sheet.number(i64(0) if unit.has_attacked else max(i64(1), unit.attacks - unit.shots))
    sheet.flag(unit.fires_back)
    sheet.flag(carrier_of(position, unit) is not None)
    if unit.spent:
        limits = [ability for ability in unit.gear.abilities if ability.limit]
        sheet.counts([number for number, ability in enumerate(limits) if ability.limit & unit.spent])


def _rows_of(side: Side) -> tuple[i64, i64]:
    """The lowest and the highest in which it has a unit."""
    low = high = side.base().row
    for unit in side.units:
        low, high = (unit.row if unit.row < low else low), (unit.row if unit.row > high else high)
    return low, high


def _unit(position: DeadSpacePosition, unit: Unit, is_near_rival: bool, sheet: Sheet) -> None:
    catalogue = position.catalogue
    sheet.within("players.units.seat", unit.seat, unit.number)
    sheet.number(unit.seat)
    sheet.code(unit.card.number)
    sheet.code(unit.row)
    sheet.code(unit.column)
    sheet.number(unit.attack)
    sheet.number(unit.defence)
    sheet.number(unit.range)
    sheet.number(unit.movement)
    sheet.number(unit.damage)
    sheet.number(unit.steps_left())
    sheet.flag(unit.has_attacked)
    sheet.flag(unit.has_granted)
    sheet.flag(can_move(position, unit))
    sheet.flag(is_near_rival and has_target(position, unit))
    sheet.number(unit.gear.markers)
    sheet.maybe(grant_price(unit) if unit.can(GRANT) else i64(NOTHING))
    sheet.code(unit.anchor)
    if unit.shot_at != NOTHING:
        sheet.code(catalogue.row_of(unit.shot_at))
        sheet.code(catalogue.column_of(unit.shot_at))
