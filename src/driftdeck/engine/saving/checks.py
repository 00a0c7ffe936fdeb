"""How a game's layout and its `check` refuse a saved state."""

from driftdeck.engine.errors import BadInput
from driftdeck.engine.validation import Place, dotted


class Impossible(BadInput):
    """A saved state that no game could have left. `place` grows as the error passes out through the layout."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.place: Place = ()

    def inside(self, key: int | str) -> "Impossible":
        self.place = (key, *self.place)
        return self

    def __str__(self) -> str:
        where = f" at {dotted(self.place)}" if self.place else ""
        return f"The saved state is impossible{where}: {self.args[0]}."


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Impossible(otherwise)
