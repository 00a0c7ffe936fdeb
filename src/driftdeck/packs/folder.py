"""Reads a pack from a folder: `pack.toml` for the settings, and a CSV for each table."""

import csv
import io
import tomllib
import typing
from pathlib import Path
from typing import Any

from driftdeck.engine.box import AnyBox
from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.saving import check_format
from driftdeck.engine.validation import Model, Place, dotted, validate

FORMAT = 1
SETTINGS_FILE = "pack.toml"
MOST_MEGABYTES = 5


def read_pack(box: AnyBox, folder: Path) -> Model:
    if not folder.is_dir():
        raise BadInput(f"The pack {folder} is not a folder. A pack is a folder with a {SETTINGS_FILE} in it.")
    fields = box.content_model.model_fields
    tables = [name for name, field in fields.items() if typing.get_origin(field.annotation) is list]
    content = _read_settings(box, folder / SETTINGS_FILE, [name for name in fields if name not in tables])
    line_numbers = {}
    for table in tables:
        rows = _read_table(folder / f"{table}.csv")
        content[table] = list(rows.values())
        line_numbers[table] = list(rows)

    def locate(place: Place) -> str:
        match place:
            case (str(table), int(row), *column) if table in tables:
                where = f"{table}.csv, row {line_numbers[table][row]}"
                return f"{where}, column {dotted(tuple(column))}" if column else where
            case (str(table),) if table in tables:
                return f"{table}.csv"
            case ():
                return ""
        return f"{SETTINGS_FILE}, {dotted(place)}"

    checked: Model = validate(box.content_model, content, f"The pack {folder}", locate)
    return checked


def _read_settings(box: AnyBox, path: Path, known: list[str]) -> dict[str, Any]:
    try:
        settings = tomllib.loads(_read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(f"{path} is not valid TOML: {error}.") from None
    check_format(settings, FORMAT, str(path))
    del settings["format"]
    if (game := settings.pop("game", box.name)) != box.name:
        raise BadInput(f"{path} is a pack for {quote(game)}, not {quote(box.name)}.")
    for name in settings:
        if name not in known:
            raise BadInput(f"{path}: {unknown('setting', name, known)}")
    return settings


def _read_table(path: Path) -> dict[int, dict[str, str]]:
    """Each row's cells by column name, under the row's number in the file."""
    reader = csv.reader(io.StringIO(_read_text(path), newline=""))
    try:
        lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise BadInput(f"{path}, row {reader.line_num}: {error}.") from None
    lines = [(number, cells) for number, cells in lines if any(cells)]
    if not lines:
        raise BadInput(f"{path} is empty.")
    header = [name.lower() for name in lines[0][1]]
    if len(set(header)) < len(header):
        raise BadInput(f"{path}, row {lines[0][0]}: two columns have the same name.")
    for number, cells in lines[1:]:
        if len(cells) != len(header):
            raise BadInput(f"{path}, row {number}: {len(cells)} cells under {len(header)} columns.")
    return {number: dict(zip(header, cells, strict=True)) for number, cells in lines[1:]}


def _read_text(path: Path) -> str:
    most_bytes = MOST_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    if len(raw) > most_bytes:
        raise BadInput(f"{path} is over {MOST_MEGABYTES} MB.")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
