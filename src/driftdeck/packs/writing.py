"""Writes content as a folder or a workbook, with a note on every setting and column."""

import io
import json
import tempfile
import textwrap
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from driftdeck.engine.box import AnyBox
from driftdeck.engine.content import PackContent
from driftdeck.engine.errors import BadInput, file_errors
from driftdeck.packs.art import ART, art_key, file_name
from driftdeck.packs.delimited import csv_file
from driftdeck.packs.layout import (
    ABOUT,
    ALL_ROWS,
    FORMAT,
    NOTES,
    SETTINGS_FILE,
    SETTINGS_SHEET,
    Column,
    Table,
    layout_of,
)
from driftdeck.packs.settings import SHEET_COLUMNS
from driftdeck.system.files import SCRATCH, write_whole

NOTE_WIDTH = 100
WIDEST_COLUMN = 70
ART_COLUMN = Column(ART, str, f"A PNG, JPEG or WebP picture in the {ART} folder.", required=False)


def check_destination(path: Path) -> None:
    if path.suffix.lower() in (".xls", ".ods", ".csv", ".toml", ".zip"):
        raise BadInput(f"A pack is written as a folder or as an .xlsx workbook, so not as {path.suffix}.")
    with file_errors(path, "written"):
        if path.exists() and (not path.is_dir() or any(path.iterdir())):
            raise BadInput(f"{path} exists already, and was left as it is. Choose another name.")


def export(box: AnyBox, content: PackContent, path: Path) -> None:
    """A workbook if the path ends in .xlsx, else a folder. It appears whole or not at all, and replaces nothing."""
    check_destination(path)
    with file_errors(path, "written"):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix.lower() == ".xlsx":
            write_whole(path, workbook_bytes(box, content))
            return
        with tempfile.TemporaryDirectory(dir=path if path.exists() else path.parent, prefix=SCRATCH) as scratch:
            files = folder_files(box, content)
            for name, raw in files.items():
                Path(scratch, name).write_bytes(raw)
            path.mkdir(exist_ok=True)
            for name in files:
                Path(scratch, name).replace(path / name)


def export_pictures(pictures: Mapping[str, bytes], path: Path) -> None:
    """Into the art folder of the pack at `path`, which for a workbook lies beside it."""
    folder = (path if path.is_dir() else path.parent) / ART
    with file_errors(folder, "written"):
        for picture_hash, raw in pictures.items():
            folder.mkdir(exist_ok=True)
            write_whole(folder / file_name(picture_hash), raw)


def _grid(table: Table, content: PackContent) -> tuple[dict[str, Column], list[list[Any]]]:
    """With an art column if a row has a picture."""
    rows = [[getattr(row, name) for name in table.columns] for row in getattr(content, table.name)]
    art = [content.art.get(art_key(table.name, row[0])) for row in rows]
    if not any(art):
        return table.columns, rows
    pictured = [[*row, each and file_name(each)] for row, each in zip(rows, art, strict=True)]
    return table.columns | {ART: ART_COLUMN}, pictured


def folder_files(box: AnyBox, content: PackContent) -> dict[str, bytes]:
    toml = [f"# A pack for {box.title}. {NOTES}.txt says what the tables' columns mean."]
    for column, value in _settings(box, content):
        toml += ["", *textwrap.wrap(column.full_note, NOTE_WIDTH, initial_indent="# ", subsequent_indent="# ")]
        toml.append(f"{column.name} = {json.dumps('none' if value is None else value, ensure_ascii=False)}")
    files = {SETTINGS_FILE: "\n".join([*toml, ""]).encode()}

    notes = [f"The tables of a {box.title} pack"]
    for table in layout_of(box.content_model).tables.values():
        columns, rows = _grid(table, content)
        files[f"{table.name}.csv"] = csv_file([columns, *(list(map(_csv_cell, row)) for row in rows)])
        notes += ["", f"{table.name}.csv: {table.note}"]
        for column in columns.values():
            notes += textwrap.wrap(
                f"  {column.name}: {column.full_note}", NOTE_WIDTH, subsequent_indent="      ", break_on_hyphens=False
            )
    return {**files, f"{NOTES}.txt": "\n".join([*notes, ""]).encode()}


def workbook_bytes(box: AnyBox, content: PackContent) -> bytes:
    import xlsxwriter

    raw = io.BytesIO()
    plain_text = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(raw, plain_text) as workbook:
        settings = [
            [column.name, "none" if value is None else value, column.full_note]
            for column, value in _settings(box, content)
        ]
        _add_sheet(workbook, SETTINGS_SHEET, SHEET_COLUMNS, settings)
        notes: list[list[Any]] = []
        for table in layout_of(box.content_model).tables.values():
            columns, rows = _grid(table, content)
            sheet = _add_sheet(workbook, table.name, list(columns), rows)
            notes.append([table.name, None, table.note])
            for index, column in enumerate(columns.values()):
                sheet.write_comment(
                    0, index, column.full_note, {"width": 360, "height": 60 + len(column.full_note) // 3}
                )
                notes.append([table.name, column.name, column.full_note])
        _add_sheet(workbook, NOTES, ["table", "column", "note"], notes)
    return raw.getvalue()


def _settings(box: AnyBox, content: PackContent) -> list[tuple[Column, Any]]:
    about = {"format": FORMAT, "game": box.name, "rules_version": box.rules_version, "rows": ALL_ROWS}
    settings = layout_of(box.content_model).settings.values()
    return [(ABOUT[name], value) for name, value in about.items()] + [
        (each, getattr(content, each.name)) for each in settings
    ]


def _csv_cell(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _add_sheet(workbook: Any, name: str, header: list[str], rows: list[list[Any]]) -> Any:
    sheet = workbook.add_worksheet(name)
    heading = workbook.add_format({"bold": True, "bg_color": "#131838", "font_color": "#ffffff"})
    # Formatted as text, so that editing a cell never turns it into a formula or a date.
    text = workbook.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    number = workbook.add_format({"valign": "top"})
    sheet.write_row(0, 0, header, heading)
    sheet.freeze_panes(1, 1)
    for index, title in enumerate(header):
        longest = max(len(str(cell)) for cell in [title, *(row[index] for row in rows)])
        sheet.set_column(index, index, min(longest + 3, WIDEST_COLUMN))
        for line, row in enumerate(rows, start=1):
            if isinstance(row[index], str):
                sheet.write_string(line, index, row[index], text)
            else:
                sheet.write(line, index, row[index], number)
    return sheet
