"""What every game's `restore` and `check` use to refuse a saved state."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StrictInt

from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.validation import Place, dotted

Count = Annotated[StrictInt, Field(ge=0, le=1_000_000)]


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


impossible = Impossible


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise impossible(otherwise)


def number_of(ids: Sequence[str], name: str | None) -> int:
    """The inverse of `id_at`: None gives -1."""
    if name is None:
        return -1
    if name not in ids:
        raise impossible(f"{quote(name)} does not belong there")
    return ids.index(name)
