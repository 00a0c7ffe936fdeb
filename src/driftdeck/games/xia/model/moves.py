# compiled
"""The verbs. A move is a verb and a thing, such as a direction, a square of the hold or a card."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.moves import BaseMoveBook, MoveList, Notations
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hexes import DIRECTIONS
from driftdeck.games.xia.model.hulls import SQUARES, TURNS, square_name
from driftdeck.games.xia.model.ships import MARKERS
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, NPC_COUNT, POWERS, TARGETS, words

MOST_SOLD: Final = 24  # in a sale of part of the cargo
HERE: Final = 6  # in place of a direction: the Kiln's own hex


class Verb:
    END: Final = 0  # ends a phase, a refit or a series of choices
    PASS: Final = 1  # declines to react
    STOP: Final = 2  # gives up the movement that is left
    IMPULSE: Final = 3
    STEP: Final = 4  # a direction, as are the next three
    JUMP: Final = 5
    SCAN: Final = 6
    REACH: Final = 7
    DOCK: Final = 8
    LEAVE: Final = 9  # a direction from the Kiln's hex, or HERE
    GATE: Final = 10  # a space
    TIGRIS: Final = 11
    USE: Final = 12  # the square of a use space
    SURGE: Final = 13  # the square that takes the damage
    ATTACK: Final = 14  # a ship, as are the next two
    RAM: Final = 15
    RESCUE: Final = 16
    BUY: Final = 17  # (count - 1) * CUBE_TYPES + type, as is SELL
    SELL: Final = 18
    SELL_ALL: Final = 19
    EXCHANGE: Final = 20
    GATHER: Final = 21
    EXCAVATE: Final = 22
    SIFT: Final = 23  # relic * 2, plus 1 for its own reward
    COLLECT: Final = 24  # a cube type
    JETTISON: Final = 25  # a cube type, or CUBE_TYPES + relic
    DRAW: Final = 26
    ATTEMPT: Final = 27  # a mission, as are the next three
    DELIVER: Final = 28
    DROP: Final = 29
    KEEP: Final = 30
    POWER: Final = 31
    BEACON: Final = 32
    SHIP: Final = 33  # a hull: to pick, buy or copy
    REPAIR: Final = 34
    BUY_FAME: Final = 35
    REFIT: Final = 36
    LIFT: Final = 37  # a square
    RESELL: Final = 38  # an outfit, as is FIT
    FIT: Final = 39
    TAKE: Final = 40  # a kind of cargo
    PLACE: Final = 41  # square * TURNS + turn
    CELL: Final = 42  # a square that takes or loses damage
    SUGGESTED: Final = 43
    ARM: Final = 44  # a number of markers
    SWAP: Final = 45  # given * CUBE_TYPES + taken
    REDO: Final = 46  # discards a completed mission for a re-roll
    FOLLOW: Final = 47
    TRADE: Final = 48  # 0 for fame, 1 for credits
    AT: Final = 49  # a ship
    TOWARDS: Final = 50  # a direction
    TO: Final = 51  # a space


VERBS: Final = words(Verb)


@final
class MoveBook(BaseMoveBook):
    def __init__(self, catalogue: Catalogue) -> None:
        verbs: Notations = {verb: name.replace("_", " ") for verb, name in enumerate(VERBS)}
        for verb, things in _things(catalogue).items():
            verbs[verb] = [f"{VERBS[verb]} {thing}" for thing in things]
        verbs |= {verb: f"{VERBS[verb]} {{ship}}" for verb in (Verb.ATTACK, Verb.RAM, Verb.RESCUE, Verb.AT)}
        super().__init__(verbs, ship=[*range(catalogue.players), *TARGETS[:NPC_COUNT]])


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Menu:
    """A move list that is filled by verb and thing."""

    def __init__(self, book: MoveBook, moves: MoveList) -> None:
        self.book = book
        self.moves = moves

    def add(self, verb: i64, thing: i64 = 0) -> None:
        self.moves.add(self.book.move(verb, thing))

    def add_each(self, verb: i64, things: i64) -> None:
        """For a set of things."""
        self.moves.add_each(self.book.move(verb), things)


def _things(catalogue: Catalogue) -> dict[int, list[str]]:
    """The words that may follow each verb's name, if any do."""
    tileset, cubes, directions = catalogue.tileset, list(CARGOES[:CUBE_TYPES]), list(DIRECTIONS)
    squares = [square_name(square) for square in range(SQUARES)]
    spaces = [tileset.name(space) for space in range(tileset.size)]
    missions = [mission.slug for mission in catalogue.missions]
    outfits = [outfit.slug for outfit in catalogue.outfits]
    relics = [relic.slug for relic in catalogue.relics]
    return {
        Verb.LEAVE: [*directions, "here"],
        Verb.BUY: [f"{count} {cube}" for count in (1, 2) for cube in cubes],
        Verb.SELL: [f"{count + 1} {cube}" for count in range(MOST_SOLD) for cube in cubes],
        Verb.SIFT: [f"{relic} for {prize}" for relic in relics for prize in ("fame", "reward")],
        Verb.COLLECT: cubes,
        Verb.JETTISON: cubes + [f"relic {relic}" for relic in relics],
        Verb.POWER: [power.replace("_", "-") for power in POWERS],
        Verb.SHIP: [hull.slug for hull in catalogue.hulls],
        Verb.TAKE: list(CARGOES),
        Verb.PLACE: [f"{square} {turn}" for square in squares for turn in range(TURNS)],
        Verb.ARM: [str(count) for count in range(MARKERS + 1)],
        Verb.SWAP: [f"{given} for {taken}" for given in cubes for taken in cubes],
        Verb.TRADE: ["for fame", "for credits"],
        **dict.fromkeys([Verb.STEP, Verb.JUMP, Verb.SCAN, Verb.REACH, Verb.TOWARDS], directions),
        **dict.fromkeys([Verb.USE, Verb.SURGE, Verb.LIFT, Verb.CELL], squares),
        **dict.fromkeys([Verb.GATE, Verb.TO], spaces),
        **dict.fromkeys([Verb.ATTEMPT, Verb.DELIVER, Verb.DROP, Verb.KEEP], missions),
        **dict.fromkeys([Verb.RESELL, Verb.FIT], outfits),
    }
