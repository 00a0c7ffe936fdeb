"""Reads a pack's settings, from `pack.toml` or from the workbook's settings sheet, as they were written."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from driftdeck.packs.cells import text_of
from driftdeck.packs.grid import meant, read_grid
from driftdeck.packs.layout import CODE_FENCE, SETTINGS_FILE, SETTINGS_SHEET
from driftdeck.packs.remarks import Remarks
from driftdeck.packs.sources import Source

SHEET_COLUMNS = ["setting", "value", "note"]
ASSIGNMENT = re.compile(r"\s*[\"']?([^\W\d][\w -]*?)[\"']?\s*=\s*([^#]*?)\s*(#.*)?")
QUOTES = "\"'\u201c\u201d\u2018\u2019"


@dataclass(frozen=True)
class Setting:
    name: str
    cell: object
    place: str


def written_settings(source: Source, remarks: Remarks) -> list[Setting]:
    found: list[Setting] = []
    if source.toml is not None:
        try:
            found += _from_toml(source.toml())
        except ValueError as error:
            remarks.mistake(SETTINGS_FILE, str(error).removeprefix(f"{SETTINGS_FILE} "))
    for part in source.parts:
        if meant(part.stem, [SETTINGS_SHEET]) and (grid := read_grid(part, SHEET_COLUMNS, remarks)):
            found += [
                Setting(text_of(row.get("setting")), row.get("value"), f"{part.label}, row {number}")
                for number, row in grid.rows.items()
                if "setting" in row or "value" in row
            ]
    return found


def _from_toml(text: str) -> Iterator[Setting]:
    lines = text.split("\n")
    try:
        try:
            data = tomllib.loads(text, parse_float=str)  # as text, so that `1.000` is questioned
        except tomllib.TOMLDecodeError:
            data = tomllib.loads("\n".join(map(_forgiven, lines)), parse_float=str)
    except RecursionError:
        raise ValueError("is nested too deeply") from None
    except ValueError as error:
        raise ValueError(f"is not valid TOML: {error}") from None
    numbers = {found[1]: number for number, line in enumerate(lines, start=1) if (found := ASSIGNMENT.fullmatch(line))}
    for name, cell in _flattened(data):
        yield Setting(name, cell, f"{SETTINGS_FILE}, line {numbers[name]}" if name in numbers else SETTINGS_FILE)


def _forgiven(line: str) -> str:
    """Quotes the value of `target = 1,000` or `Quick start = Yes`, which TOML refuses but a cell would take."""
    line = line.replace("\u00a0", " ").strip("\ufeff")
    if CODE_FENCE.fullmatch(line):
        return ""
    try:
        tomllib.loads(line)
    except tomllib.TOMLDecodeError:
        found = ASSIGNMENT.fullmatch(line)
        if found and (value := found[2].strip(QUOTES)) and not re.search(r"['\[\]{}]", value):
            return f"'{found[1]}' = '{value}'"
    return line


def _flattened(data: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """People group settings under headings such as `[settings]`. The headings mean nothing."""
    for name, value in data.items():
        yield from value.items() if isinstance(value, dict) and value else [(name, value)]
