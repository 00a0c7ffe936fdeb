"""Which picture each Colony and Enemy gets. A designer's new one is matched by the words of its name."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

SCENES = {
    "forge": "anvil forge foundry yard shipyard works factory steel iron",
    "mine": "cinder deep mine pit ash lava volcano ember fire quarry",
    "outpost": "farthing outpost post rock asteroid end edge far lonely",
    "wrecks": "gallows drift wreck grave pirate skull dead hideout den",
    "ice": "glasswater ice frost snow glacier cold winter glass pole",
    "resort": "halcyon cloud sky heaven paradise palace spa resort heights",
    "ring": "juniper ring station wheel orbit halo hub habitat",
    "geysers": "kettle moon steam acid geyser vent swamp marsh",
    "orchard": "orchard garden farm tree grove forest green eden",
    "wells": "well spring oasis salt flat water",
    "city": "meridian city capital prime town tower citadel",
    "lighthouse": "lantern beacon light lighthouse watch point port",
    "harbour": "harbour harbor bay haven dock cove sea landing",
    "dunes": "saffron reach dune desert sand spice bazaar market",
    "junkyard": "tinker rest junk scrap rust salvage camp",
    "gate": "vesper gate portal temple shrine rift door",
}
FOES = {
    "stalker": "stalker shadow ghost phantom wraith cult",
    "hunter": "hunter assassin warlord soldier knight killer",
    "collector": "tax collector banker clerk auditor inspector",
    "bailiff": "bailiff judge warden marshal robot machine",
    "queen": "queen empress witch lady duchess",
    "corsair": "corsair pirate raider captain smuggler",
    "jumper": "claim jumper miner prospector bandit thief",
    "baron": "baron king lord emperor tycoon duke",
}


@dataclass(frozen=True)
class Artwork:
    """`repeat` counts the earlier uses of the drawing in the pack. Each repeat is coloured differently."""

    drawing: str
    repeat: int


def artworks(names: Iterable[str], drawings: dict[str, str]) -> dict[str, Artwork]:
    """By name. One whose words suggest nothing takes the drawing that is least used."""
    suggested = {name: _suggested(name, drawings) for name in names}
    used: Counter[str] = Counter()
    found = {}
    for name in sorted(suggested, key=lambda name: not suggested[name]):
        drawing = suggested[name] or min(drawings, key=used.__getitem__)
        found[name] = Artwork(drawing, used[drawing])
        used[drawing] += 1
    return found


def _suggested(name: str, drawings: dict[str, str]) -> str:
    words = {form for word in re.findall(r"\w+", name.casefold()) for form in (word, word.removesuffix("s"))}
    return next((drawing for drawing, cues in drawings.items() if words & set(cues.split())), "")
