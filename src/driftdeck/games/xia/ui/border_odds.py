"""The odds at each border, for one captain, before any shield is raised (XIA-6, XIA-7)."""

from dataclasses import dataclass
from math import prod

from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import D6, D20, NONE, NOWHERE, ROLLS, Feature, Harm, Law, Roll
from driftdeck.games.xia.rules.modifiers import bonus
from driftdeck.games.xia.rules.movement.borders import HIGHEST_NOTICED, STAR, border_between
from driftdeck.games.xia.rules.movement.hazards import HIGHEST_FATAL, HIGHEST_HARM, harm_of, is_deadly
from driftdeck.games.xia.rules.ship.damage import life

NAMES = {"asteroid": "Asteroids", "planet_shield": "Shield", "excavate": "Excavation"}
HARMS = {Harm.DAMAGE: "damage", Harm.ICE: "ice", Harm.ENERGY: "energy loss"}


@dataclass(frozen=True)
class Risk:
    """`chance` is that of the `outcome`, and `death` that of being destroyed."""

    name: str
    chance: float
    outcome: str
    death: float = 0.0
    is_rolled: bool = True

    def __str__(self) -> str:
        fatal = f", {percent(self.death)} fatal" if self.death and self.outcome != "destroyed" else ""
        return f"{self.name}: {percent(self.chance) + ' ' if self.chance < 1 else ''}{self.outcome}{fatal}"


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    return f"{min(max(round(chance * 100), chance > 0), 100 - (chance < 1))}%"


def death_in(risks: list[Risk]) -> float:
    return 1 - prod(1 - risk.death for risk in risks)


def roll_risk(position: XiaPosition, captain: Captain, purpose: int) -> Risk:
    """The d20 of a border, or of gathering."""
    name, extra = NAMES.get(ROLLS[purpose], ROLLS[purpose].title()), bonus(position, captain.index, purpose)
    highest = HIGHEST_FATAL if is_deadly(purpose) else HIGHEST_HARM
    bad = [face for face in range(1, D20 + 1) if face + extra <= highest]
    if is_deadly(purpose):
        return Risk(name, len(bad) / D20, "destroyed", len(bad) / D20)
    harm, left = harm_of(purpose), life(position, captain.index)
    death = sum(min(face, HIGHEST_HARM) >= left for face in bad) / D20 if harm != Harm.ENERGY else 0.0
    if purpose != Roll.PLANET_SHIELD:
        return Risk(name, len(bad) / D20, HARMS[harm], death)
    noticed = sum(HIGHEST_HARM < face + extra <= HIGHEST_NOTICED for face in range(1, D20 + 1))
    return Risk(name, len(bad) / D20, f"repelled with damage, {percent(noticed / D20)} bounty", death)


def step_risks(position: XiaPosition, captain: Captain, origin: int, space: int) -> list[Risk]:
    """For a step to a neighbour, or into or out of the Kiln, in the order of `borders.cross`."""
    tileset, risks = position.tileset, []
    if tileset.in_kiln(origin) != tileset.in_kiln(space):
        origin, space = (position.kiln(), space) if tileset.in_kiln(origin) else (origin, position.kiln())
    if tileset.shielded(origin, space):
        crossed = sum(tileset.planet[each] != NONE for each in (origin, space))
        risks += [roll_risk(position, captain, Roll.PLANET_SHIELD)] * crossed
    elif tileset.door[origin] == space:
        if captain.bounty and tileset.law_at(space) == Law.LAWFUL:
            risks.append(roll_risk(position, captain, Roll.PLANET_SHIELD))
        elif not captain.bounty and tileset.tile(space).law == Law.OUTLAW:
            risks.append(Risk("Outlaw planet", 1, "1,000 cr of bounty", is_rolled=False))
    border = border_between(position, origin, space)
    if border == STAR:
        risks.append(Risk("Star", 1, "destroyed", 1))
    elif border != NONE:
        risks.append(roll_risk(position, captain, border))
    if tileset.holds(space, Feature.COMET_PATH):
        risks += _comet_risks(position, origin, space)
    if tileset.pull[space] != NOWHERE:
        risks.append(Risk("Gravity", 1, "dragged d6 hexes"))
    return risks


def _comet_risks(position: XiaPosition, origin: int, space: int) -> list[Risk]:
    sector = space // HEXES
    if position.comet(sector) == space:
        return [Risk("Comet", 1, "destroyed", 1)]
    if origin // HEXES == sector and position.tileset.holds(origin, Feature.COMET_PATH):
        return []
    loop = position.tileset.sectors[sector].comet
    chance = sum(loop[(position.comets[sector] + face) % len(loop)] == space for face in range(1, D6 + 1)) / D6
    return [Risk("Comet", chance, "destroyed", chance)] if chance else []
