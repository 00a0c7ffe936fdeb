"""The odds of an attack (XIA-8.3, XIA-8.4), with the abilities that bear on it (XIA-13.3)."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import mean

from driftdeck.engine.bits import has, listed
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import Side
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import D20, NONE, POWERS, Gear, Power, Roll
from driftdeck.games.xia.rules.combat import PIERCING, gear_for
from driftdeck.games.xia.rules.modifiers import bonus
from driftdeck.games.xia.rules.rolls import LOWEST_PASS
from driftdeck.games.xia.rules.ship.damage import life
from driftdeck.games.xia.rules.ship.outfits import outfit_on, result_of, surge_cells
from driftdeck.games.xia.text.phrases import ABILITY_NAMES

Die = list[int]  # the result of each face
Chances = dict[int, float]


@dataclass(frozen=True)
class Arms:
    """What one ship brings to a fight. `powers` are the abilities that are counted."""

    ship: int
    dice: list[Die]
    pierced: int = 0
    powers: list[int] = field(default_factory=list)

    def __str__(self) -> str:
        dice = " + ".join(f"d{len(die)}" for die in self.dice) or "no shield"
        return dice + f" ({', '.join(ABILITY_NAMES[POWERS[power]] for power in self.powers)})" * bool(self.powers)


@dataclass(frozen=True)
class Forecast:
    """`backfire` is the chance that a ram destroys the rammer."""

    attack: Arms
    defence: Arms
    hit: float
    average: float
    kill: float
    backfire: float


def forecast(position: XiaPosition, captain: Captain, target: int, weapon: int) -> Forecast:
    """If each side commits all that it can."""
    attack = full_strength(position, captain.index, weapon)
    return weigh(position, attack, full_strength(position, target, Roll.SHIELD), weapon)


def full_strength(position: XiaPosition, ship: int, purpose: int) -> Arms:
    if not position.is_captain(ship):
        return _own_die(ship, position.npc(ship).card.defence)
    captain, gear = position.captains[ship], Gear.SHIELD if purpose == Roll.SHIELD else gear_for(purpose)
    hold = captain.hold

    def sides(spot: int) -> int:
        return outfit_on(hold, spot).outfit.die

    uses = sorted(listed(hold.vacant_uses(gear)), key=lambda spot: (has(hold.working(Gear.PIERCER), spot), sides(spot)))
    surge = max(listed(surge_cells(captain, gear)), key=sides, default=NONE)
    return _arms(position, captain, purpose, uses[::-1][: captain.armed], surge)


def committed(position: XiaPosition, side: Side, purpose: int, use: int = NONE) -> Arms:
    """What a side has put into the fight so far, and one more `use`."""
    if side.die or not position.is_captain(side.ship):
        return _own_die(side.ship, side.die)
    return _arms(position, position.captains[side.ship], purpose, listed(side.uses) + [use] * (use != NONE), side.surge)


def weigh(position: XiaPosition, attack: Arms, defence: Arms, weapon: int) -> Forecast:
    totals, blocks, damage = _totals(attack), _totals(defence), defaultdict[int, float](float)
    evades = 0.0
    if Power.EVASIVE_THRUSTERS in defence.powers:
        extra = bonus(position, defence.ship, Roll.TEST)
        evades = mean(face + extra >= LOWEST_PASS for face in range(1, D20 + 1))
    for total, chance in totals.items():
        for block, other in blocks.items():
            amount = max(total - max(block - attack.pierced, 0), 0)
            damage[amount] += chance * other * (1 - evades)
            damage[amount // 2] += chance * other * evades
    survives = life(position, attack.ship) - (Power.OVER_SURGE in attack.powers)
    return Forecast(
        attack=attack,
        defence=defence,
        hit=_at_least(damage, 1),
        average=sum(amount * chance for amount, chance in damage.items()),
        kill=_at_least(damage, life(position, defence.ship)),
        backfire=_at_least(totals, survives) if weapon == Roll.RAM else 0.0,
    )


def _own_die(ship: int, sides: int) -> Arms:
    return Arms(ship, [list(range(1, sides + 1))] * (sides > 0))


def _arms(position: XiaPosition, captain: Captain, purpose: int, uses: list[int], surge: int) -> Arms:
    placements = [outfit_on(captain.hold, spot) for spot in [*uses, surge] if spot != NONE]
    dice = [[result_of(position, captain, b, face, purpose) for face in range(1, b.outfit.die + 1)] for b in placements]
    counted = {
        Power.OVER_SURGE: surge != NONE,
        Power.TAC_X: bool(dice) and captain.can_use(Power.TAC_X),
        Power.EVASIVE_THRUSTERS: purpose == Roll.SHIELD and captain.can_use(Power.EVASIVE_THRUSTERS),
    }
    pierced = PIERCING * sum(has(captain.hold.working(Gear.PIERCER), spot) for spot in uses)
    return Arms(captain.index, dice, pierced, [power for power, applies in counted.items() if applies])


def _totals(arms: Arms) -> Chances:
    """TAC-X is spent on the first die that falls below its average."""
    states = {(0, Power.TAC_X in arms.powers): 1.0}
    for die in arms.dice:
        onward, average = defaultdict[tuple[int, bool], float](float), sum(die) / len(die)
        for (total, can_reroll), chance in states.items():
            rerolled = sum(result < average for result in die) / len(die) if can_reroll else 0.0
            for result in die:
                if rerolled:
                    onward[total + result, False] += chance * rerolled / len(die)
                if not can_reroll or result >= average:
                    onward[total + result, can_reroll] += chance / len(die)
        states = onward
    totals = defaultdict[int, float](float)
    for (total, _), chance in states.items():
        totals[total] += chance
    return totals


def _at_least(chances: Chances, least: int) -> float:
    return round(sum(chance for amount, chance in chances.items() if amount >= least), 9)
