"""Space Bastards on a real table (SB-1, SB-2, SB-9)."""

from collections.abc import Iterator
from typing import Any

from driftdeck.engine.presentation.components import Component, side, token
from driftdeck.games.space_bastards.content.schema import Content
from driftdeck.packs.shapes import cells_of, size_of

PICTURED = ("actions", "races")
CELL = 13.0  # millimetres, as print.css has it
COUNTERS = (("coin", 1, 30), ("coin", 5, 12), ("egg", 1, 24), ("vp", 1, 30), ("vp", 5, 20), ("vp", 20, 10))
COUNTER_NAMES = {"coin": "Coin", "egg": "Egg", "vp": "VP"}


def components(content: Content, constants: dict[str, Any]) -> Iterator[Component]:
    seats = range(len(constants["emblems"]))
    for seat in (None, *seats):
        group = "The column of actions" if seat is None else f"Player {seat + 1}'s actions"
        for each, action in constants["actions"].items():
            front, back = side("action", id=each, seat=seat), side("back", deck=group, seat=seat)
            yield Component(group, action.name, front, back, 1, "actions", action.name)
    for each, race in constants["races"].items():
        back = side("back", deck="Race", seat=None)
        yield Component("Races", race.name, side("race", id=each), back, race.cards, "races", race.name)
    across = (constants["span"] + 2) * CELL
    for planet in content.planets:  # as printed, without what five players add (SB-35b)
        front = side("planet", printed=planet, cells=cells_of(planet.grid))
        yield Component("Planets", planet.name, front, None, 1, "planets", planet.name, "token", (across, across - 3))
    rows = -(-len(content.track) // 6)
    yield Component("Round track", "Round track", side("track"), kind="board", size=(180, 22 * rows))
    for seat in seats:
        yield from _in_a_colour(content, constants, seat)
    for icon, value, copies in COUNTERS:
        yield token("Counters", f"{COUNTER_NAMES[icon]} {value}", side("counter", icon=icon, label=value), copies, 15.8)
    closed = max(content.closed_with(players) for players in range(2, len(seats) + 1))
    yield token("Counters", "Radioactivity", side("counter", icon="closed", label="Closed"), closed, 15.8)
    yield token("Counters", "Round", side("counter", icon="migrate", label="Round"), 1, 15.8)
    yield token("Counters", "First player", side("counter", icon="replace", label="First"), 1, 15.8)


def _in_a_colour(content: Content, constants: dict[str, Any], seat: int) -> Iterator[Component]:
    group, whose = f"Player {seat + 1}'s pieces", f"Player {seat + 1}'s"
    for each, race in constants["races"].items():
        height, width = size_of(constants["shapes"][each])
        front, back = (side("creature", id=each, seat=seat, dead=dead) for dead in (False, True))
        size = (width * CELL, height * CELL)
        yield Component(group, f"{whose} {race.name}", front, back, race.tokens, kind="token", size=size, shaped=True)
    height, width = size_of(cells := cells_of(content.hold))
    size = (width * CELL + 8, height * CELL + 16)
    yield Component(group, f"{whose} hold", side("hold", seat=seat, cells=cells), kind="token", size=size)
    yield token(group, f"{whose} ship", side("ship", seat=seat), 1, 15.8)
