"""Planet Plunder on a real table."""

from collections.abc import Iterator
from typing import Any

from driftdeck.engine.content import id_of
from driftdeck.engine.presentation.components import Component, side
from driftdeck.games.planet_plunder.content import Content

PICTURED = ("planets", "actions")


def components(content: Content, constants: dict[str, Any]) -> Iterator[Component]:
    ids, back = content.planet_ids(), side("back")
    for planet in content.planets:
        face = side("card", id=ids[planet.name])
        yield Component("Cards", planet.name, face, back, planet.areas, "planets", planet.name)
    for action in content.actions:
        face = side("card", id=id_of(action.card))
        yield Component("Cards", action.card, face, back, action.count, "actions", action.card)
    for name, planet_id in ids.items():
        face = side("secret", id=planet_id)
        yield Component("Secret planets", f"Secret {name}", face, side("secret_back"), 1, "planets", name)
