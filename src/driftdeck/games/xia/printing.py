"""Xia on a real table."""

from collections.abc import Iterator
from typing import Any

from driftdeck.engine.bits import size
from driftdeck.engine.presentation.components import Component, side, token
from driftdeck.games.xia.content.schema import Content
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, TARGETS, Job
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui.mat.hold_drawing import UNIT, Box, draw_hull, figure

PICTURED = ("missions", "titles", "events", "ships")
SQUARE, COUNTER, SECTOR = 14.0, 12.0, (83.6, 88.9)  # millimetres
MARKERS = (("Damage", "damage", 60), ("Ice", "ice", 15), ("Marker", "spent", 20))
CREDITS = ((1000, 40), (5000, 20))
CUBES_OF_EACH = 15
FINDS = {
    "fame": "{amount} fame",
    "credits": "{amount} cr",
    "blank": "Nothing",
    "energy": "Full energy",
    "movement": "{amount} movement",
    "ice": "{amount} ice",
    "cube": "1 {cube}",
    "need": "Reach for {amount} cr",
}


def components(content: Content, constants: dict[str, Any]) -> Iterator[Component]:
    words: Words = constants["words"]
    yield from _cards(content, words)
    yield from _ships(words)
    for number, row in enumerate(content.sectors):
        face = side("sector", number=number)
        yield Component("Sectors", row.name, face, None, 1, "sectors", row.name, "token", SECTOR, shaped=True)
    yield Component("The Kiln", "Inside the Kiln", side("kiln"), kind="token", size=SECTOR, shaped=True)
    yield Component("Fame track", "Fame track", side("track"), kind="board", size=(190, 48))
    yield from _counters(content, words)


def _cards(content: Content, words: Words) -> Iterator[Component]:
    for number, mission in enumerate(words.catalogue.missions):
        face = side("mission", text=words.mission(number), is_lawful=mission.kind < Job.SMUGGLER)
        yield Component("Missions", mission.name, face, side("back", kind="mission"), 1, "missions", mission.name)
    for kind, rows, text_of in (("title", content.titles, words.title), ("event", content.events, words.event)):
        for text in map(text_of, range(len(rows))):
            face, table = side("notice", kind=kind, text=text), f"{kind}s"
            yield Component(table.title(), text.name, face, side("back", kind=kind), 1, table, text.name)
    for card in words.catalogue.npcs:
        role, name = TARGETS[card.role], TARGETS[card.role].title()
        yield Component("NPCs", name, side("npc", role=role, card=card), side("back", kind="skull"), 1, "npcs", name)
        yield token("Ship markers", f"{name} marker", side("marker", hull=role, name=name), 1, 16)


def _ships(words: Words) -> Iterator[Component]:
    catalogue = words.catalogue
    for hull in catalogue.hulls:
        plan = draw_hull(catalogue, hull)
        card = {"hull": hull, "cells": size(hull.cells), "plan": plan, "ability": words.ability(hull.power)}
        yield Component("Ships", hull.name, side("ship", card=card), side("back", kind="fly"), 1, "ships", hull.name)
        width, height = _size_of(plan.box)
        hold = side("hold", name=hull.name, plan=plan)
        yield Component("Holds", f"{hull.name}'s hold", hold, kind="token", size=(width + 7, height + 14))
        yield token("Ship markers", f"{hull.name} marker", side("marker", hull=hull.index, name=hull.name), 1, 16)
    for outfit in catalogue.outfits:
        face, across = side("outfit", figure=figure(outfit)), _size_of(figure(outfit).box)
        yield Component(
            "Outfits", outfit.name, face, None, outfit.copies, "outfits", outfit.name, "token", across, True
        )
    yield Component("Price list", "Outfits' prices", side("prices"), side("back", kind="credits"))


def _counters(content: Content, words: Words) -> Iterator[Component]:
    for row in content.tokens:
        face = side("find", name=row.name, text=FINDS[row.effect].format(amount=f"{row.amount:,}", cube=row.cube))
        group = "Exploration tokens" if row.set == "standard" else "Embers tokens"
        yield Component(
            group, row.name, face, side("sign", icon="token"), row.copies, "tokens", row.name, "token", (19, 19)
        )
    for number, relic in enumerate(content.relics):
        face, back = side("find", name=relic.name, text=words.relic_reward(number)), side("sign", icon="relic")
        yield Component("Relics", relic.name, face, back, relic.copies, "relics", relic.name, "token", (19, 19))
    for kind in (*CARGOES[:CUBE_TYPES], "crate"):
        yield token("Cargo", kind.title(), side("sign", icon=kind), CUBES_OF_EACH, COUNTER)
    for name, mark, copies in MARKERS:
        yield token("Markers", name, side("mark", name=mark), copies, COUNTER)
    for value, copies in CREDITS:
        yield token("Credits", f"{value:,} cr", side("sign", icon="credits", label=f"{value:,}"), copies, 15.8)


def _size_of(box: Box) -> tuple[float, float]:
    return box[2] / UNIT * SQUARE, box[3] / UNIT * SQUARE
