"""What every game's `restore` and `check` use to refuse a saved state."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StrictInt

from driftdeck.engine.errors import BadInput, quote

Count = Annotated[StrictInt, Field(ge=0, le=1_000_000)]


def impossible(cause: str) -> BadInput:
    return BadInput(f"The saved state is impossible: {cause}.")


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
