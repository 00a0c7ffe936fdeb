"""The text of cards, abilities, outfits and hexes."""

from dataclasses import dataclass

from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presentation.remembering import remembered
from driftdeck.engine.presenter import counted, join
from driftdeck.games.xia.content.schema import Content
from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.cards import Mission
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Feature, Job, Terrain
from driftdeck.games.xia.rules.missions.objectives import FEWEST_PAID, MOST_PAID
from driftdeck.games.xia.text.clauses import clauses, sentences
from driftdeck.games.xia.text.phrases import ABILITY_NAMES, MISSION_KINDS, Namer, goods_name, money

ON_8 = "On a d20 of 8 or more,"
ABILITY_TEXTS = {
    "tac_x": "Re-roll one of your own dice.",
    "disruptor_field": f"{ON_8} cross a planetary shield without its roll.",
    "afterburner": f"{ON_8} gain 4 movement.",
    "mag_harpoon": "Follow an adjacent ship for its next d20 steps, rolling your own borders. You may let go.",
    "energy_scoop": f"{ON_8} gain 3 energy.",
    "over_surge": "Use an outfit without a marker or a use space, then put 1 damage on it.",
    "batea_grid": f"In asteroids, ice, debris or a nebula. {ON_8} gain a random cube other than Ember.",
    "emp_burst": f"{ON_8} every other ship within 2 loses d6 energy and takes 1 damage.",
    "evasive_thrusters": f"When hit by what shields could block. {ON_8} halve the damage.",
    "auto_pilot": f"{ON_8} move 2 after each rival's next turn (4 with two captains).",
    "sentry_gun": f"When a rival steps into sight within 2. {ON_8} attack it with a d8.",
    "pyrion_railgun": f"{ON_8} place 2 unblockable damage on the outfits of a ship in sight within 4.",
    "recall": f"{ON_8} jump to your beacon, if its hex is vacant. Dropping the beacon is free.",
    "nano_regeneration": f"{ON_8} remove 3 damage.",
    "absorption_shield": "Remove 1 damage. You also gain d6 energy whenever an attack damages you.",
    "wormhole_ripper": f"{ON_8} jump to a vacant spawn point within 2 sectors.",
    "particle_ray_beam": f"{ON_8} attack each ship in sight along a straight 8 hexes with a d12.",
    "shuttle_bay": "Take two mission or trade actions as if you were on one hex within 3.",
    "hard_bargaining": f"{ON_8} your next sale this turn pays 1,000 cr more for each 2 cubes.",
    "replication_drive": "Copy an ability of an adjacent captain, until you copy another.",
    "shockwave": f"{ON_8} attack each adjacent ship with a d8, and push it 1 hex away.",
}
OUTFIT_TEXTS = {
    "engine": "Each use gives d{die} movement, or rams an adjacent ship.",
    "shield": "Each use blocks d{die} of an attack or a hazard.",
    "blaster": "Each use attacks an adjacent ship with a d{die}.",
    "missile": "Each use attacks a ship 2 to 6 hexes away with a d{die}.",
    "armor": "Its sections outside the hold each take 1 damage.",
    "pod": "Each of its sections carries a cube. Damage on its connector spills them all.",
    "piercer": "Covers a weapon's use space. An attack from that space takes 4 off the defence.",
    "enviro": "Covers a shield's use space. Outside combat, that space rolls its best.",
    "gts": "Adds 2 to each engine that it touches, up to the die's best.",
    "mcomp": "Lets you hold 2 more missions.",
}
OBJECTIVES = {
    "shuttle": "Pick up your passengers at {site}.",
    "research": "At {site}, roll a d20 of 8 or more. A failure costs 2 energy.",
    "bounty_hunter": "Reveal this, then deal 3 or more damage to any outlaw in one attack.",
    "cargo": "At {site}, load 2 crates, a cell each. If you lose one, you lose the mission.",
    "private_eye": "In sight of {target} and within 3 hexes, roll a d20 of 8 or more.",
    "smuggler": "Collect the goods at {site}. A d20 of 10 or less adds 1,000 cr of bounty.",
    "arms_dealer": "At {site}, gain 1,000 cr of bounty and roll a d20 of 6 or more. A failure is that much damage.",
    "thief": "Adjacent to {target}, roll a d20 of 8 or more. On 14 or less you gain 1,000 cr of bounty.",
    "coerce": "Reveal this, then damage {target} without destroying it. You gain 1,000 cr of bounty.",
    "assassin": "Reveal this, then destroy {target}.",
}
TERRAIN_NOTES = {
    "asteroid": "Asteroids. On entering, a d20 of 1 to 10 (50%) deals that much damage. They block sight (XIA-6.1).",
    "ice": "Ice. On entering, a d20 of 1 to 10 (50%) deals that much ice damage. It blocks sight (XIA-6.1).",
    "debris": "Debris. On entering, a d20 of 1 to 3 (15%) destroys you. It blocks sight (XIA-6.1).",
    "nebula": "Nebula. On entering from outside it, a d20 of 1 to 10 (50%) costs that much energy (XIA-6.1).",
    "star": "Star. It destroys any ship that enters, and blocks sight (XIA-6.1).",
    "dead_world": "Dead world. It has no shield and no starport (XIA-11.1).",
}
LAW_NOTES = {
    "neutral": "Its entrance is open to all",
    "lawful": "An outlaw rolls for the shield even at its entrance",
    "outlaw": "An innocent who uses its entrance gains 1,000 cr of bounty",
}
GATHER_RISKS = {
    "mine": "1 to 10 (50%) deals that much damage",
    "harvest": "1 to 10 (50%) costs that much energy",
    "quarry": "1 to 10 (50%) deals that much ice damage",
    "salvage": "1 to 3 (15%) destroys you",
}


@dataclass(frozen=True)
class CardText:
    name: str
    kind: str
    text: str
    story: str = ""


class Cards(Namer):
    def __init__(self, content: Content, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self._content = content

    @remembered(64)
    def mission(self, card: int) -> CardText:
        mission = self.catalogue.missions[card]
        site = "" if mission.site == NONE else self._point(mission.site)
        objective = OBJECTIVES[terms.JOBS[mission.kind]].format(site=site, target=self._target(mission))
        pay = money(mission.pay)
        if mission.kind == Job.CARGO:
            pay += f" a sector travelled ({mission.pay * FEWEST_PAID:,} to {mission.pay * MOST_PAID:,})"
        text = f"{objective} Deliver at {self._point(mission.delivery)} for 1 fame and {pay}."
        row = self._content.missions[card]
        text = f"{text} {sentences(row.terms, 'term')}".rstrip()
        return CardText(mission.name, MISSION_KINDS[mission.kind], row.text or text, row.story)

    @remembered(32)
    def title(self, card: int) -> CardText:
        title = self._content.titles[card]
        objective, skill = clauses(title.objective, "objective"), sentences(title.skill, "skill")
        text = f"{opening(join(objective))}.{' Skill: ' * bool(skill)}{skill}"
        return CardText(title.name, f"Title, {title.fame} fame", title.text or text)

    @remembered(32)
    def event(self, card: int) -> CardText:
        event, rounds = self._content.events[card], counted(self.catalogue.events[card].rounds, "round")
        parts = [
            ("", event.now, "effect"),
            (f"For {rounds}: ", event.during, "rule"),
            (f"After {rounds}: ", event.then, "outcome"),
        ]
        text = " ".join(when + sentences(cell, kind) for when, cell, kind in parts if cell)
        kind = f"Event, {rounds}" if event.rounds else "Event"
        return CardText(event.name, kind, event.text or text, event.story)

    def ability(self, power: int | str) -> CardText:
        word = terms.POWERS[power] if isinstance(power, int) else power
        return CardText(ABILITY_NAMES[word], "Ability", ABILITY_TEXTS[word])

    def outfit(self, index: int) -> CardText:
        outfit = self.catalogue.outfits[index]
        gear = terms.GEARS[outfit.gear]
        kind = "Mod" if outfit.is_mod else gear.title()
        return CardText(outfit.name, kind, OUTFIT_TEXTS[gear].format(die=outfit.die))

    def relic_reward(self, relic: int) -> str:
        card = self.catalogue.relics[relic]
        return join([money(card.credits), *[counted(card.cubes, "cube")] * bool(card.cubes), *["a mod"] * card.mod])

    def hex_note(self, space: int) -> str:
        """All that is printed on a hex."""
        return " ".join([*self._feature_notes(space), *self._terrain_notes(space)]) or "Open space."

    def _point(self, sector: int) -> str:
        return "the Kiln" if sector == self.catalogue.tileset.nyr else self.sector(sector)

    def _target(self, mission: Mission) -> str:
        if mission.target < terms.NPC_COUNT:
            return f"the {terms.TARGETS[mission.target].title()}"
        if self.catalogue.players == 2:
            return "any other ship"
        return f"the captain who plays {'after' if terms.TARGETS[mission.target] == 'left' else 'before'} you"

    def _terrain_notes(self, space: int) -> list[str]:
        tileset = self.catalogue.tileset
        sector, terrain = tileset.tile(space), tileset.terrain[space]
        notes = [TERRAIN_NOTES[terms.TERRAINS[terrain]]] if terms.TERRAINS[terrain] in TERRAIN_NOTES else []
        if terrain == Terrain.PLANET:
            law = terms.LAWS[sector.law]
            notes.append(
                f"{law.title()} planet, and a starport. {LAW_NOTES[law]}. Across its shield, "
                "a d20 of 1 to 10 (50%) repels you with that much damage, and 11 to 17 adds a bounty (XIA-6.5)."
            )
        elif terrain == Terrain.GATE:
            leads = "any vacant hex of another gate" if sector.gates else "a spawn point, rolled on a d20"
            notes.append(f"Gate. For 1 movement it leads to {leads} (XIA-7.1).")
        elif tileset.in_kiln(space):
            notes.append("The Kiln's airlock." if space == tileset.airlock else "Inside the Kiln.")
            notes.append("It is a neutral starport (XIA-11.3).")
        elif space // HEXES == tileset.nyr and terrain == Terrain.OPEN:
            notes.append("The Kiln's orbit. Dock from its hex or one beside it, for 1 movement (XIA-11.2).")
        if tileset.door[space] != NOWHERE:
            notes.append(f"The planet's entrance lies between here and hex {tileset.door[space] % HEXES + 1}.")
        return notes

    def _feature_notes(self, space: int) -> list[str]:
        catalogue, tileset = self.catalogue, self.catalogue.tileset
        sector, notes = tileset.tile(space), []
        if tileset.holds(space, Feature.BUY):
            notes.append(f"Buy {goods_name(sector.offers)}: {money(catalogue.cargo_price)} for 2 (XIA-10.1).")
        if tileset.holds(space, Feature.SELL):
            goods = goods_name(sector.wants)
            value = catalogue.ember_value if goods == "Ember" else catalogue.cube_value
            notes.append(f"Sell {goods}: {money(value)} each, and 1 fame for all of 2 or more (XIA-10.2).")
        if tileset.holds(space, Feature.GATHER):
            way, cube = terms.ROLLS[sector.gathering], terms.CARGOES[sector.yields].title()
            notes.append(f"{way.title()} {cube}: a d20 of {GATHER_RISKS[way]}, and any other gives a cube (XIA-10.6).")
        fixed = {
            Feature.SPAWN: f"Spawn point {sector.number} (XIA-9.6).",
            Feature.MISSION: "Mission point: draw, pick up or deliver missions (XIA-12.1).",
            Feature.TRADE: "Swap cubes with the Economy, one for one (XIA-10.5).",
            Feature.DIG: "Excavate: a d20 of 1 to 10 (50%) deals that much ice; others give a relic (XIA-11.1).",
            Feature.SIFT: "Sift a relic, for 1 fame or its own reward (XIA-11.4).",
            Feature.COMET_PATH: "Comet's path. On entering, the comet moves d6 and destroys what it ends on (XIA-7.3).",
            Feature.GRAVITY: "Gravity path. A step onto it drags you d6 hexes along it (XIA-7.2).",
        }
        return notes + [note for feature, note in fixed.items() if tileset.holds(space, feature)]
