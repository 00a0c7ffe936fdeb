"""The game registry: the bundled games, then those that other packages add through an entry point."""

import os
import pkgutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, SupportsIndex

from driftdeck.engine.box import AnyBox
from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.game import Game
from driftdeck.engine.match import Match
from driftdeck.engine.record import Record, read_record
from driftdeck.engine.validation import Model, validate
from driftdeck.packs.folder import read_pack

ENTRY_POINT_GROUP = "driftdeck.games"
BUNDLED = {
    "planet-plunder": "driftdeck.games.planet_plunder:PlanetPlunder",
    "spaceshipped": "driftdeck.games.spaceshipped:SpaceShipped",
}


def game_names() -> list[str]:
    """The names that `load` accepts."""
    return [*BUNDLED, *_added()]


def load(
    name: str, players: SupportsIndex | None = None, pack: str | os.PathLike[str] | None = None, **options: Any
) -> Game:
    """Sets a game up. `pack` is a folder of content to use in place of the bundled one."""
    return set_up(name, players, pack, options)


def set_up(
    name: str, players: SupportsIndex | None, pack: str | os.PathLike[str] | None, options: Mapping[str, Any]
) -> Game:
    """`load` for option names that a user typed, which must not be taken for its own arguments."""
    box = find_box(name)
    return Game(box, players, bundled_content(name) if pack is None else read_pack(box, Path(pack)), options)


@cache
def find_box(name: str) -> AnyBox:
    target = BUNDLED.get(name) or _added().get(name)
    if target is None:
        raise BadInput(unknown("game", name, game_names()))
    box: AnyBox = pkgutil.resolve_name(target)()
    return box


@cache
def bundled_content(name: str) -> Model:
    box = find_box(name)
    return read_pack(box, box.folder / "pack")


def game_of(record: Record) -> Game:
    """The game as it was when the record was made, whatever has become of its pack since."""
    box = find_box(record.game)
    if record.rules_version != box.rules_version:
        raise BadInput(
            f"The record uses version {quote(record.rules_version)} of the {box.title} rules, and this Driftdeck has "
            f"version {box.rules_version}.{' Upgrade Driftdeck.' if record.rules_version > box.rules_version else ''}"
        )
    return Game(box, len(record.seats), validate(box.content_model, record.pack, "The record's pack"), record.options)


def match_of(record: Record) -> Match:
    return Match.replay(game_of(record), record)


def open_match(path: Path) -> Match:
    try:
        return match_of(read_record(path))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


@cache
def _added() -> dict[str, str]:
    from importlib.metadata import entry_points

    found = {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)}
    return {name: found[name] for name in sorted(found) if name not in BUNDLED}
