# compiled
"""What each action does (SB-20 to SB-31). Migration is in `ships`."""

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model.pieces import SIDES, TRADE, WAR, Action, Planet, Slot
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import Race, one
from driftdeck.games.space_bastards.rules.targets import mutates_into, pairs_with, possible_children


def breed(position: SpaceBastardsPosition, seat: Seat, partner: Seat, planet: Planet, race: Race) -> None:
    position.create(planet, seat, race)
    position.players[partner].eggs += 1
    if position.log is not None:
        board = position.board
        position.tell("born", seat=seat, rival=partner, planet=board.planet_ids[planet], race=board.race_ids[race])


def can_hatch(position: SpaceBastardsPosition, seat: Seat, planet: Planet) -> bool:
    can_pay = position.players[seat].eggs >= position.board.eggs_per_child
    return can_pay and possible_children(position, seat, planet) != 0


def hatch(position: SpaceBastardsPosition, seat: Seat, race: Race) -> None:
    board = position.board
    position.players[seat].eggs -= board.eggs_per_child
    position.create(position.planet, seat, race)
    if position.log is not None:
        position.tell("hatched", seat=seat, planet=board.planet_ids[position.planet], race=board.race_ids[race])


def attack(position: SpaceBastardsPosition, seat: Seat, rival: Seat, planet: Planet) -> None:
    """War or Food, whichever is being resolved."""
    race = position.right(position.action)
    victims = position.count(planet, rival, race)
    for _victim in range(victims):
        if position.action == WAR:
            position.turn_over(planet, rival, race)
        else:
            position.remove(planet, rival, race)
    if position.log is not None:
        board, kind = position.board, "killed" if position.action == WAR else "ate"
        where, prey = board.planet_ids[planet], board.race_ids[race]
        position.tell(kind, seat=seat, rival=rival, planet=where, race=prey, count=victims)


def pay_pairs(position: SpaceBastardsPosition, seat: Seat, partner: Seat) -> None:
    """Trade or Diplomacy, whichever is being resolved."""
    pairs = pairs_with(position, seat, partner, position.action)
    for player in (position.players[seat], position.players[partner]):
        if position.action == TRADE:
            player.coins += pairs
        else:
            player.diplomacy_vp += pairs
    if position.log is not None:
        position.tell("traded" if position.action == TRADE else "negotiated", seat=seat, rival=partner, count=pairs)
    if earns_treaty(position, seat, position.action):
        position.players[seat].treaties |= only(position.action)
        if position.log is not None:
            position.tell("treaty", seat=seat, action=position.board.action_ids[position.action])


def earns_treaty(position: SpaceBastardsPosition, seat: Seat, action: Action) -> bool:
    """SB-35a, for Trade or Diplomacy."""
    return position.board.treaty_vp > 0 and not has(position.players[seat].treaties, action)


def mutate(position: SpaceBastardsPosition, seat: Seat, owner: Seat, planet: Planet, race: Race) -> None:
    mutant = mutates_into(position, race)
    position.remove(planet, owner, race)
    position.create(planet, owner, mutant)
    if position.log is not None:
        races, where = position.board.race_ids, position.board.planet_ids[planet]
        position.tell("mutated", seat=seat, rival=owner, planet=where, race=races[race], into=races[mutant])


def replace(position: SpaceBastardsPosition, seat: Seat, slot: Slot, race: Race) -> None:
    old = position.relations[slot]
    position.relations[slot] = race
    position.spares += one(old) - one(race)
    if position.log is not None:
        races, action = position.board.race_ids, position.board.action_ids[slot // 2]
        position.tell("replaced", seat=seat, action=action, side=SIDES[int(slot) % 2], old=races[old], race=races[race])
