# compiled
"""The small records that a position holds while something lasts."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.rules import Seat
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Card, Direction, ShipId, Space, Spot


@final
class LooseCube:
    """A cube on the map. `dropper` has just lost it, and so may not collect it (XIA-10.7). Never changed."""

    def __init__(self, space: Space, kind: i64, dropper: Seat = NOBODY) -> None:
        self.space = space
        self.kind = kind
        self.dropper = dropper


@final
class OpenTitle:
    """A title that is face up, with each captain's deeds as they stood when it appeared. Never changed."""

    def __init__(self, title: i64, before: vec[i64]) -> None:
        self.title = title
        self.before = before  # seat * DEED_COUNT + deed


@final
class ActiveEvent:
    """A lasting event. `progress` is each seat's count in a race, or its set of sectors in a tour.

    A great comet will cross `space`, on a planet, along `direction` and its opposite.
    """

    def __init__(self, card: Card, turns_left: i64, progress: vec[i64]) -> None:
        self.card = card
        self.turns_left = turns_left
        self.progress = progress
        self.won = False
        self.space: Space = NOWHERE
        self.direction: Direction = NONE

    def copy(self) -> "ActiveEvent":
        event = ActiveEvent(self.card, self.turns_left, self.progress[:])
        event.won = self.won
        event.space = self.space
        event.direction = self.direction
        return event


@final
class Side:
    """One side of an attack: the use spaces committed, a cell that is over-surged, a die of its own, the total."""

    def __init__(self, ship: ShipId) -> None:
        self.ship = ship
        self.uses: i64 = 0
        self.surge: Spot = NONE
        self.die: i64 = 0
        self.total: i64 = 0

    def copy(self) -> "Side":
        side = Side(self.ship)
        side.uses = self.uses
        side.surge = self.surge
        side.die = self.die
        side.total = self.total
        return side


@final
class Fight:
    """The attack under way. `weapon` is a `Roll`."""

    def __init__(self, weapon: i64, attack: Side, defence: Side) -> None:
        self.weapon = weapon
        self.attack = attack
        self.defence = defence

    def copy(self) -> "Fight":
        return Fight(self.weapon, self.attack.copy(), self.defence.copy())

    def side(self, ship: ShipId) -> Side:
        return self.attack if ship == self.attack.ship else self.defence
