# compiled
"""The verbs. Most actions take two: what to use (`pick 3`, `buy ramskren`), then where (`to h12`)."""

from typing import Final, final

from driftdeck.engine.moves import BaseMoveBook, Notations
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
class MoveBook(BaseMoveBook):
    """The `thing` that a move names is a card, a unit's number, a Line or a space."""

    def __init__(self, catalogue: Catalogue) -> None:
        verbs: Notations = {
            END: "end turn",
            CARD: [f"{'play' if card.kind == EVENT else 'buy'} {card.id}" for card in catalogue.cards],
            GRANT_FROM: "grant {unit}",
            PICK: "pick {unit}",
            PULL: "pull {unit}",
            HALT: "halt {unit}",
            ON: "on {unit}",
            AT: "at {unit}",
            MARCH: "march {line}",
            TO: "to {space}",
        }
        rows, columns = range(catalogue.length), range(catalogue.width)
        spaces = [catalogue.space_name(row, column) for row in rows for column in columns]
        super().__init__(verbs, unit=range(catalogue.last_number + 1), line=range(1, LINE_COUNT + 1), space=spaces)
