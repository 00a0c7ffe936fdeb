"""The game registry: the bundled games, then those that other packages add through an entry point."""

import os
import pkgutil
import warnings
from functools import cache
from pathlib import Path
from typing import Any, SupportsIndex

from driftdeck.engine.box import AnyBox
from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.game import Game
from driftdeck.engine.match import Match
from driftdeck.engine.record import Record, read_record
from driftdeck.engine.validation import validate
from driftdeck.packs.reading import Files, Pack

ENTRY_POINT_GROUP = "driftdeck.games"
FILES_OF_A_GAME = ("rules.md", "pack/pack.toml", "templates/table.html", "static/table.css")
BUNDLED = {
    "planet-plunder": "driftdeck.games.planet_plunder:PlanetPlunder",
    "spaceshipped": "driftdeck.games.spaceshipped:SpaceShipped",
    "space-bastards": "driftdeck.games.space_bastards:SpaceBastards",
    "dead-space": "driftdeck.games.dead_space:DeadSpace",
    "xia": "driftdeck.games.xia:Xia",
}


def game_names() -> list[str]:
    """The names that `load` accepts."""
    return [*BUNDLED, *_added()]


def load(
    name: str, players: SupportsIndex | None = None, pack: str | os.PathLike[str] | None = None, **options: Any
) -> Game:
    """Sets a game up. `pack` is a folder or a workbook of content; what is skipped in it gives a `UserWarning`."""
    read = bundled_pack(name) if pack is None else open_pack(Path(pack), name)
    for notice in read.notices:
        warnings.warn(notice, stacklevel=2)
    return Game(read.box, players, read.content, options)


@cache
def find_box(name: str) -> AnyBox:
    target = BUNDLED.get(name) or _added().get(name)
    if target is None:
        raise BadInput(unknown("game", name, game_names()))
    box: AnyBox = pkgutil.resolve_name(target)()
    return box


@cache
def bundled_pack(name: str) -> Pack:
    box = find_box(name)
    return Files(f"The bundled {box.title} pack", box.folder / "pack").read(box, None)


def named_packs(name: str) -> dict[str, Path]:
    """The further packs that come with a game."""
    return {each.parent.name: each.parent for each in sorted(find_box(name).folder.glob("packs/*/pack.toml"))}


def open_pack(path: Path, name: str | None = None) -> Pack:
    """Where there is no such file, `path` may name one of the game's further packs."""
    if name is not None and not os.path.lexists(path):
        return read_pack(Files(str(path), named_packs(name).get(str(path), path)), name)
    return read_pack(Files(str(path), path), name)


def read_pack(files: Files, name: str | None) -> Pack:
    """With no game's name, the pack must say or show which game it is for."""
    if name is None:
        fitting = [each for each in game_names() if files.could_be_for(find_box(each))]
        if len(fitting) != 1:
            if files.about["game"]:
                raise BadInput(f"{files.name}: {unknown('game', files.about['game'], game_names())}")
            files.findings.mistake(
                "the pack", f"does not say which game it is for. Set game to one of: {', '.join(game_names())}"
            )
            files.findings.raise_mistakes(files.name)
        name = fitting[0]
    return files.read(find_box(name), bundled_pack(name).content)


def game_of(record: Record) -> Game:
    """The game as it was when the record was made, whatever has become of its pack since."""
    return stored_game("The record", record.game, record.rules_version, len(record.seats), record.pack, record.options)


def stored_game(what: str, name: str, rules_version: int, players: int, pack: object, options: dict[str, Any]) -> Game:
    """From the fields that a record and a simulation's manifest share. `what` names the file in messages."""
    box = find_box(name)
    if rules_version != box.rules_version:
        raise BadInput(
            f"{what} uses version {quote(rules_version)} of the {box.title} rules, and this Driftdeck has "
            f"version {box.rules_version}.{' Upgrade Driftdeck.' if rules_version > box.rules_version else ''}"
        )
    return Game(box, players, validate(box.content_model, pack, f"{what}'s pack"), options)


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
    return {name: found[name] for name in sorted(found) if name not in BUNDLED and _is_whole(name, found[name])}


def _is_whole(name: str, target: str) -> bool:
    """Warns if not, so that another package's broken game does not take the rest with it."""
    try:
        box = pkgutil.resolve_name(target)()
        if box.name != name:
            raise BadInput(f"Its Box is called {quote(box.name)}.")
        if missing := [part for part in FILES_OF_A_GAME if not (box.folder / part).is_file()]:
            raise BadInput(f"{box.folder} lacks {', '.join(missing)}.")
        Files("Its pack", box.folder / "pack").read(box, None)
    except Exception as error:
        warnings.warn(f"The game {quote(name)} ({target}) is left out. {type(error).__name__}: {error}", stacklevel=1)
        return False
    return True
