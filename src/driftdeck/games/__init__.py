"""The game registry: the bundled games, then those that other packages add through an entry point."""

import os
import pkgutil
import warnings
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, SupportsIndex

from driftdeck.engine.box import AnyBox
from driftdeck.engine.content import PackContent
from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.game import Game
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Record, read_record
from driftdeck.engine.parts import GameParts, make_game
from driftdeck.engine.validation import validate
from driftdeck.packs.differences import differences, plain_name, plain_value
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
    name: str,
    players: SupportsIndex | None = None,
    pack: str | os.PathLike[str] | None = None,
    *,
    rules_version: SupportsIndex | None = None,
    **options: Any,
) -> Game:
    """Sets a game up. `pack` is a folder or a workbook of content; what is skipped in it gives a `UserWarning`.

    With no `rules_version`, it plays the one that `pack` names, or else the newest.
    """
    read = chosen_pack(name, None if pack is None else Path(pack), rules_version)
    for notice in read.notices:
        warnings.warn(notice, stacklevel=2)
    return GameParts(read.box, players, read.content, options, partial(load, name, players, pack, **options)).game


def find_box(name: str, rules_version: SupportsIndex | None = None) -> AnyBox:
    return _newest_box(name) if rules_version is None else _newest_box(name).under(rules_version)


@cache
def _newest_box(name: str) -> AnyBox:
    target = BUNDLED.get(name) or _added().get(name)
    if target is None:
        raise BadInput(unknown("game", name, game_names()))
    box: AnyBox = pkgutil.resolve_name(target)()
    return box


def chosen_pack(name: str, path: Path | None, rules_version: SupportsIndex | None) -> Pack:
    return bundled_pack(name, rules_version) if path is None else open_pack(path, name, rules_version)


def bundled_pack(name: str, rules_version: SupportsIndex | None = None) -> Pack:
    return _bundled_pack(name, find_box(name, rules_version).rules_version)


@cache
def _bundled_pack(name: str, rules_version: int) -> Pack:
    box = find_box(name, rules_version)
    return Files(f"The bundled {box.title} pack", box.packs_home / "pack").read(box, None)


def changes_in(box: AnyBox, content: PackContent) -> list[str]:
    """How content differs from the bundled pack of its own version."""
    return list(differences(bundled_pack(box.name, box.rules_version).content, content))


def terms_of(parts: GameParts) -> list[str]:
    """How a game differs from the one that its rules page describes, in a player's words."""
    box = parts.box
    fields, usual = box.options_model.model_fields, box.options_model().model_dump(mode="json")
    changed = {name: plain_value(value) for name, value in parts.option_values().items() if value != usual[name]}
    options = [f"{fields[name].title or plain_name(name)}: {text.replace('-', ' ')}" for name, text in changed.items()]
    rules = [f"It plays {box.older_rules}"] if box.older_rules else []
    return [*rules, *options, *differences(bundled_pack(box.name).content, parts.content, plainly=True)]


def named_packs(box: AnyBox) -> dict[str, Path]:
    """The further packs that come with a game."""
    return {each.parent.name: each.parent for each in sorted(box.packs_home.glob("packs/*/pack.toml"))}


def named_pack(box: AnyBox, name: str) -> Pack:
    packs = named_packs(box)
    if name not in packs:
        raise BadInput(unknown("pack", name, packs))
    return Files(name, packs[name]).read(box, bundled_pack(box.name, box.rules_version).content)


def open_pack(path: Path, name: str | None = None, rules_version: SupportsIndex | None = None) -> Pack:
    """Where there is no such file, `path` may name one of the game's further packs."""
    if name is not None and not os.path.lexists(path) and str(path) in named_packs(find_box(name)):
        return named_pack(find_box(name, rules_version), str(path))
    pack = read_pack(Files(str(path), path), name)
    return pack if rules_version is None else pack.under(pack.box.under(rules_version))


def shared_version(name: str, paths: Sequence[Path]) -> int | None:
    """The rules under which packs are set side by side. A game's own packs follow the others."""
    versions = {path: open_pack(path, name).box.rules_version for path in paths if os.path.lexists(path)}
    if len(set(versions.values())) > 1:
        each = " and ".join(f"{path} is for version {version}" for path, version in versions.items())
        raise BadInput(f"The packs play different rules: {each}. Choose one for both with --rules-version.")
    return next(iter(versions.values()), None)


def read_pack(files: Files, name: str | None) -> Pack:
    """Under the pack's own version. With no game's name, the pack must say or show which game it is for."""
    if name is None:
        fitting = [each for each in game_names() if files.could_be_for(find_box(each))]
        if len(fitting) > 1:
            fits = {each: files.fit(find_box(each)) for each in fitting}
            fitting = [each for each in fitting if fits[each] == max(fits.values())]
        if len(fitting) != 1:
            if files.about["game"]:
                raise BadInput(f"{files.name}: {unknown('game', files.about['game'], game_names())}")
            choices = ", ".join(fitting or game_names())
            files.remarks.mistake(
                "the pack", f"does not say which game it is for. Set game, or give --game, to one of: {choices}"
            )
            files.remarks.raise_mistakes(files.name)
        name = fitting[0]
    box = files.written_for(find_box(name))
    return files.read(box, bundled_pack(name, box.rules_version).content)


def game_of(record: Record) -> Game:
    """The game as it was when the record was made, whatever has become of its pack since."""
    return stored_game("The record", record.game, record.rules_version, len(record.seats), record.pack, record.options)


def stored_game(what: str, name: str, rules_version: int, players: int, pack: object, options: dict[str, Any]) -> Game:
    """From the fields that a record and a simulation's manifest share. `what` names the file in messages."""
    box = find_box(name).under(rules_version, what)
    return make_game(box, players, validate(box.content_model, pack, f"{what}'s pack"), options)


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
        files = Files("Its pack", box.folder / "pack")
        files.written_for(box)  # refuses another game's
        files.read(box, None)
    except Exception as error:
        warnings.warn(f"The game {quote(name)} ({target}) is left out. {type(error).__name__}: {error}", stacklevel=1)
        return False
    return True
