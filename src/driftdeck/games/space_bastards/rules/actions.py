# compiled
"""What each action does (SB-20 to SB-31). Migration is in `ships`."""

from mypy_extensions import i64

from driftdeck.games.space_bastards.model.pieces import SIDES, TRADE, WAR
from driftdeck.games.space_bastards.model.position import Galaxy
from driftdeck.games.space_bastards.model.race_counts import one
from driftdeck.games.space_bastards.rules.targets import mutates_into, pairs_with, possible_children


def breed(galaxy: Galaxy, seat: i64, partner: i64, planet: i64, race: i64) -> None:
    galaxy.create(planet, seat, race)
    galaxy.players[partner].eggs += 1
    if galaxy.log is not None:
        board = galaxy.board
        galaxy.tell("born", seat=seat, rival=partner, planet=board.planet_ids[planet], race=board.race_ids[race])


def can_hatch(galaxy: Galaxy, seat: i64, planet: i64) -> bool:
    return galaxy.players[seat].eggs >= galaxy.board.eggs_per_child and possible_children(galaxy, seat, planet) != 0


def hatch(galaxy: Galaxy, seat: i64, race: i64) -> None:
    board = galaxy.board
    galaxy.players[seat].eggs -= board.eggs_per_child
    galaxy.create(galaxy.planet, seat, race)
    if galaxy.log is not None:
        galaxy.tell("hatched", seat=seat, planet=board.planet_ids[galaxy.planet], race=board.race_ids[race])


def attack(galaxy: Galaxy, seat: i64, rival: i64, planet: i64) -> None:
    """War or Food, whichever is being resolved."""
    race = galaxy.right(galaxy.action)
    victims = galaxy.count(planet, rival, race)
    for _ in range(victims):
        if galaxy.action == WAR:
            galaxy.turn_over(planet, rival, race)
        else:
            galaxy.remove(planet, rival, race)
    if galaxy.log is not None:
        board = galaxy.board
        galaxy.tell(
            "killed" if galaxy.action == WAR else "ate",
            seat=seat,
            rival=rival,
            planet=board.planet_ids[planet],
            race=board.race_ids[race],
            count=victims,
        )


def pay_pairs(galaxy: Galaxy, seat: i64, partner: i64) -> None:
    """Trade or Diplomacy, whichever is being resolved."""
    pairs = pairs_with(galaxy, seat, partner, galaxy.action)
    for player in (galaxy.players[seat], galaxy.players[partner]):
        if galaxy.action == TRADE:
            player.coins += pairs
        else:
            player.diplomacy_vp += pairs
    if galaxy.log is not None:
        galaxy.tell("traded" if galaxy.action == TRADE else "negotiated", seat=seat, rival=partner, count=pairs)


def mutate(galaxy: Galaxy, seat: i64, owner: i64, planet: i64, race: i64) -> None:
    mutant = mutates_into(galaxy, race)
    galaxy.remove(planet, owner, race)
    galaxy.create(planet, owner, mutant)
    if galaxy.log is not None:
        races, where = galaxy.board.race_ids, galaxy.board.planet_ids[planet]
        galaxy.tell("mutated", seat=seat, rival=owner, planet=where, race=races[race], into=races[mutant])


def replace(galaxy: Galaxy, seat: i64, slot: i64, race: i64) -> None:
    old = galaxy.relations[slot]
    galaxy.relations[slot] = race
    galaxy.spares += one(old) - one(race)
    if galaxy.log is not None:
        races, action = galaxy.board.race_ids, galaxy.board.action_ids[slot // 2]
        galaxy.tell("replaced", seat=seat, action=action, side=SIDES[int(slot) % 2], old=races[old], race=races[race])
