# compiled
"""Every move, by number. Most actions take two: what to use (`pick 3`, `buy ramskren`), then where (`to h12`)."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from driftdeck.games.dead_space.model.cards import EVENT
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT, Catalogue

END: Final = 0  # ends the turn
CARD: Final = 1  # buys a unit or an upgrade, or plays an event
GRANT_FROM: Final = 2  # buys a building's upgrade marker
PICK: Final = 3  # names the unit that acts next
PULL: Final = 4  # names a tethered unit to pull
HALT: Final = 5  # ends a unit's marching orders
ON: Final = 6  # the friend that takes an upgrade, a tether or an event
AT: Final = 7  # the enemy that takes an attack or an event
MARCH: Final = 8  # marches the picked unit to a Line
TO: Final = 9  # a space to move to, be pulled to or be placed on


@final
class MoveBook:
    """Moves are numbered verb by verb. The `thing` that a move names is a card, a unit's number, a Line or a space."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.notations: list[str] = []
        self.verbs = vec[i64]()
        self.starts = vec[i64]()
        self.numbers: dict[str, int] = {}
        units = range(catalogue.largest_army + 1)
        self._add(["end turn"])
        self._add([f"{'play' if card.kind == EVENT else 'buy'} {card.id}" for card in catalogue.cards])
        for word in ("grant", "pick", "pull", "halt", "on", "at"):
            self._add([f"{word} {number}" for number in units])
        self._add([f"march {line + 1}" for line in range(LINE_COUNT)])
        rows, columns = range(catalogue.length), range(catalogue.width)
        self._add([f"to {catalogue.space_name(row, column)}" for row in rows for column in columns])

    def move(self, verb: i64, thing: i64) -> i64:
        return self.starts[verb] + thing

    def verb(self, move: i64) -> i64:
        return self.verbs[move]

    def thing(self, move: i64) -> i64:
        return move - self.starts[self.verbs[move]]

    def _add(self, notations: list[str]) -> None:
        verb = len(self.starts)
        self.starts = append(self.starts, len(self.notations))
        for notation in notations:
            self.numbers[notation] = len(self.notations)
            self.notations.append(notation)
            self.verbs = append(self.verbs, verb)
