"""The odds of an attack, if each side commits all that it can (XIA-8.3, XIA-8.4)."""

from collections import defaultdict
from dataclasses import dataclass

from driftdeck.engine.bits import has, listed
from driftdeck.games.xia.model.drift import Drift
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import Gear, Roll
from driftdeck.games.xia.systems.combat import PIERCING, gear_for
from driftdeck.games.xia.systems.damage import life
from driftdeck.games.xia.systems.outfits import outfit_on, result_of

Die = list[int]  # the result of each face


@dataclass(frozen=True)
class Forecast:
    """`attack` and `defence` are the dice's sides. `backfire` is the chance that a ram destroys the rammer."""

    attack: list[int]
    defence: list[int]
    hit: float
    average: float
    kill: float
    backfire: float


def forecast(drift: Drift, captain: Captain, target: int, weapon: int) -> Forecast:
    uses = _best_uses(captain, gear_for(weapon))
    attack = [_die(drift, captain, spot, weapon) for spot in uses]
    if drift.is_captain(target):
        defender = drift.captains[target]
        defence = [_die(drift, defender, spot, Roll.SHIELD) for spot in _best_uses(defender, Gear.SHIELD)]
    else:
        sides = drift.npc(target).card.defence
        defence = [list(range(1, sides + 1))] * (sides > 0)
    pierced = PIERCING * sum(has(captain.hold.working(Gear.PIERCER), spot) for spot in uses)
    totals, blocks, damage = _totals(attack), _totals(defence), defaultdict[int, float](float)
    for total, chance in totals.items():
        for block, other in blocks.items():
            damage[max(total - max(block - pierced, 0), 0)] += chance * other
    return Forecast(
        attack=[len(die) for die in attack],
        defence=[len(die) for die in defence],
        hit=_at_least(damage, 1),
        average=sum(amount * chance for amount, chance in damage.items()),
        kill=_at_least(damage, life(drift, target)),
        backfire=_at_least(totals, life(drift, captain.index)) if weapon == Roll.RAM else 0.0,
    )


def _best_uses(captain: Captain, gear: int) -> list[int]:
    hold = captain.hold
    spots = listed(hold.vacant_uses(gear))
    spots.sort(key=lambda spot: (has(hold.working(Gear.PIERCER), spot), outfit_on(hold, spot).outfit.die), reverse=True)
    return spots[: captain.armed]


def _die(drift: Drift, captain: Captain, spot: int, purpose: int) -> Die:
    berth = outfit_on(captain.hold, spot)
    return [result_of(drift, captain, berth, face, purpose) for face in range(1, berth.outfit.die + 1)]


def _totals(dice: list[Die]) -> dict[int, float]:
    totals = {0: 1.0}
    for die in dice:
        onward = defaultdict[int, float](float)
        for total, chance in totals.items():
            for result in die:
                onward[total + result] += chance / len(die)
        totals = onward
    return totals


def _at_least(chances: dict[int, float], least: int) -> float:
    return round(sum(chance for amount, chance in chances.items() if amount >= least), 9)
