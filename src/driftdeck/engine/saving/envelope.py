"""A position as a JSON-ready dict, and back."""

from typing import Annotated, Any

from pydantic import Field, StrictBool, StrictInt

from driftdeck.engine.bits import gathered, listed
from driftdeck.engine.dice import Dice
from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.rules import Position, Rules
from driftdeck.engine.validation import Model, validate

FORMAT = 1


class Saved(Model):
    format: StrictInt
    game: str
    rules_version: Annotated[StrictInt, Field(ge=1)] | None = None
    fingerprint: str
    dice: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    to_act: list[StrictInt]
    winners: list[StrictInt]
    ending: str
    capped: StrictBool
    position: dict[str, Any]


def check_format(data: object, newest: int, what: str) -> None:
    """Comes before any other check, because newer data may differ in every other way."""
    version = data.get("format") if isinstance(data, dict) else None
    if not isinstance(version, int) or isinstance(version, bool) or version < 1:
        raise BadInput(f"{what} has no format version, so Driftdeck did not write it, or it is damaged.")
    if version > newest:
        raise BadInput(
            f"{what} has format version {quote(version)}, and this Driftdeck reads up to {newest}. Upgrade Driftdeck."
        )


def save(rules: Rules[Position], position: Position, name: str, rules_version: int, fingerprint: str) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": name,
        "rules_version": rules_version,
        "fingerprint": fingerprint,
        "dice": f"{position.dice.state:016x}",
        "to_act": listed(position.to_act),
        "winners": listed(position.winners),
        "ending": position.ending,
        "capped": position.capped,
        "position": rules.save(position),
    }


def read_saved(data: object, name: str) -> Saved:
    check_format(data, FORMAT, "The saved state")
    saved = validate(Saved, data, "The saved state")
    if saved.game != name:
        raise BadInput(f"The saved state is a game of {quote(saved.game)}, not {quote(name)}.")
    return saved


def restore(rules: Rules[Position], saved: Saved, fingerprint: str) -> Position:
    if saved.fingerprint != fingerprint:
        raise BadInput("The saved state was made with another player count, pack, rules version or set of options.")
    if not all(0 <= seat < rules.players for seat in saved.to_act + saved.winners):
        raise BadInput("The saved state names a seat that does not exist.")
    if bool(saved.to_act) == bool(saved.ending) or (saved.to_act and (saved.winners or saved.capped)):
        raise BadInput("The saved state must have either seats to act or an ending.")
    position = rules.restore(saved.position, Dice(int(saved.dice, 16)))
    position.to_act = gathered(saved.to_act)
    position.winners = gathered(saved.winners)
    position.ending = saved.ending
    position.capped = saved.capped
    rules.check(position)
    return position
