"""Turns a pack's files into a game's content, laid over the bundled pack, with every mistake listed at once."""

import copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from driftdeck.engine.box import AnyBox
from driftdeck.engine.content import PackContent, name_key, tidy_card_text
from driftdeck.engine.errors import BadInput, did_you_mean, quote, unknown
from driftdeck.engine.saving import check_format
from driftdeck.engine.validation import Place, cause_of, validate
from driftdeck.packs.art import ART, ArtFolder, art_key
from driftdeck.packs.cells import read_cell, text_of
from driftdeck.packs.grid import Grid, columns_found, meant, misspelt, read_grid
from driftdeck.packs.layout import (
    ABOUT,
    ALL_ROWS,
    CHANGED_ROWS,
    FORMAT,
    NOTES,
    SETTINGS_SHEET,
    Column,
    Layout,
    Table,
    layout_of,
    squashed,
)
from driftdeck.packs.remarks import Remarks
from driftdeck.packs.settings import written_settings
from driftdeck.packs.sources import Part, open_bytes, open_path

Row = dict[str, Any]

CLEARED = "none"
SUMS = ("total", "totals", "sum", "grand total")  # what a spreadsheet's last row is often called
NOT_TABLES = (SETTINGS_SHEET, NOTES, "readme", "license", "licence")


@dataclass(frozen=True)
class Pack:
    box: AnyBox
    content: PackContent
    notices: list[str]
    pictures: dict[str, bytes] = field(default_factory=dict, repr=False)  # from its art folder, by hash

    def under(self, box: AnyBox) -> "Pack":
        """The same cards and numbers for another version of the rules. What a later version adds has a default."""
        if box.rules_version == self.box.rules_version:
            return self
        data = self.content.model_dump(mode="json", exclude_defaults=box.rules_version < self.box.rules_version)
        what = f"The pack, under version {box.rules_version} of the rules"
        return replace(self, box=box, content=validate(box.content_model, data, what))


class Files:
    """A pack that is opened but not yet read as any game's."""

    def __init__(self, name: str, given: Path | bytes) -> None:
        self.name = name
        self.remarks = remarks = Remarks()
        self.source = open_path(given, remarks) if isinstance(given, Path) else open_bytes(given, name, remarks)
        self.settings = written_settings(self.source, remarks)
        self.about: dict[str, Any] = dict.fromkeys(ABOUT) | {"format": FORMAT}
        for setting in self.settings:
            if about := meant(setting.name, ABOUT):
                try:
                    self.about[about] = read_cell(setting.cell, ABOUT[about])
                except ValueError as error:
                    remarks.mistake(f"{setting.place}, {about}", error)
        check_format(self.about, FORMAT, name)

    def could_be_for(self, box: AnyBox) -> bool:
        """By the game that it names or, if it names none, by its tables and settings."""
        if self.about["game"]:
            return meant(self.about["game"], [box.name]) is not None
        layout = layout_of(box.content_model)
        tables = (meant(part.stem, layout.tables) for part in self.parts(layout))
        return any(tables) or any(meant(setting.name, layout.settings) for setting in self.settings)

    def fit(self, box: AnyBox) -> int:
        """How many of its settings and columns the game has. This tells apart games whose tables share a name."""
        layout = layout_of(box.content_model)
        tables = ((part, meant(part.stem, layout.tables)) for part in self.parts(layout))
        columns = sum(columns_found(part, list(layout.tables[name].columns)) for part, name in tables if name)
        return columns + sum(meant(setting.name, layout.settings) is not None for setting in self.settings)

    def parts(self, layout: Layout) -> list[Part]:
        """A lone file is often renamed, as to `planets (1).csv`. It is the one table whose name its own holds."""
        if self.source.is_lone_table and self.source.parts:
            (part,) = self.source.parts
            if len(held := [name for name in layout.tables if squashed(name) in squashed(part.stem)]) == 1:
                return [replace(part, stem=held[0])]
        return self.source.parts

    def written_for(self, box: AnyBox) -> AnyBox:
        """The game under the version of its rules that the pack names."""
        if self.about["game"] and not self.could_be_for(box):
            raise BadInput(f"{self.name} is a pack for {quote(self.about['game'])}, not {quote(box.name)}.")
        named = self.about["rules_version"]
        return box.under(box.versions[0] if named is None else named, self.name)

    def read(self, box: AnyBox, bundled: PackContent | None) -> Pack:
        """`bundled` is None for a pack that must be whole by itself."""
        content = (reader := _Reader(self, box, bundled)).content()
        self.remarks.raise_mistakes(self.name)
        assert content is not None
        for caution in content.cautions():
            self.remarks.notice("the pack", caution)
        folder = ArtFolder(self.source.art)
        return Pack(box, reader.with_art(content, folder), self.remarks.summed_notices(), folder.pictures)


class _Reader:
    """A bad cell is noted and then given its bundled value, so that the checks between cells still run."""

    def __init__(self, files: Files, box: AnyBox, bundled: PackContent | None) -> None:
        self._files = files
        self._box = box
        self._findings = files.remarks
        self._model: type[PackContent] = box.content_model
        self._layout = layout_of(self._model)
        self._bundled: dict[str, Any] = bundled.model_dump(mode="json") if bundled else {}
        self._data = copy.deepcopy(self._bundled)
        self._places: dict[Place, str] = {}  # where each setting, table and row was written
        self._originals: dict[Place, Row] = {}  # the bundled row that each row stands for
        self._reported: set[Place] = set()
        self._shortened: set[str] = set()
        self._with_repeats: set[str] = set()
        self._art_cells: dict[tuple[str, int], str] = {}

    def content(self) -> PackContent | None:
        self._read_settings()
        self._read_tables()
        if not self._places and not self._files.settings and not self._findings.mistakes:
            self._findings.mistake(
                "the pack", f"has no settings, and none of the tables {', '.join(self._layout.tables)}"
            )
        return self._validated() or self._validated()

    def with_art(self, content: PackContent, folder: ArtFolder) -> PackContent:
        """A bad cell is only a notice, since an older pack may have had an `art` column of its own."""
        art = {}
        for (table, row), cell in self._art_cells.items():
            try:
                if table not in getattr(self._box.part("printing"), "PICTURED", ()):
                    raise BadInput(f"The {table} table takes no pictures.")
                name = getattr(getattr(content, table)[row], self._layout.tables[table].key)
                art[art_key(table, name)] = folder.hash_of(cell)
            except BadInput as error:
                self._findings.notice(f"{self._describe((table, row, ART))} was not read", str(error).removesuffix("."))
        return content.model_copy(update={"art": dict(sorted(art.items()))}) if art else content

    def _read_settings(self) -> None:
        known = self._layout.settings
        for setting in self._files.settings:
            name = meant(setting.name, [*ABOUT, *known])
            if name is None:
                self._findings.mistake(setting.place, unknown("setting", setting.name, [*ABOUT, *known]))
            elif (name,) in self._places:
                self._findings.mistake(setting.place, f"{name} is set twice")
            elif name in known:
                self._places[name,] = f"{setting.place}, {name}"
                if text_of(setting.cell):
                    self._put(self._data, known[name], setting.cell, (name,), self._bundled)
                else:
                    self._mistake((name,), "has no value. Give one, or delete the setting to keep the bundled value")

    def _read_tables(self) -> None:
        tables = self._layout.tables
        parts = self._files.parts(self._layout)
        present = [meant(part.stem, tables) for part in parts]
        for part, name in zip(parts, present, strict=True):
            if name is None:
                self._pass_over(part, [each for each in [*tables, SETTINGS_SHEET] if each not in present])
            elif (name,) in self._places:
                self._findings.mistake(part.label, f"is the same table as {self._places[name,]}. Keep one")
            else:
                self._places[name,] = part.label
                texts = [each.name for each in tables[name].columns.values() if each.is_card_text]
                art = [] if ART in tables[name].columns else [ART]
                if grid := read_grid(part, [*tables[name].columns, *art], self._findings, [*texts, *art]):
                    self._read_table(tables[name], grid, part.label)

    def _pass_over(self, part: Part, absent: list[str]) -> None:
        if meant(part.stem, NOT_TABLES):
            return
        if name := misspelt(part.stem, absent):
            self._findings.mistake(part.label, f"there is no such table. Did you mean {quote(name)}?")
        else:
            self._findings.notice(part.label, f"was not read, as the tables are {', '.join(self._layout.tables)}")

    def _read_table(self, table: Table, grid: Grid, label: str) -> None:
        bundled: list[Row] = self._bundled.get(table.name, [])
        keys = {_key(row[table.key]): index for index, row in enumerate(bundled)}
        complete = all(name in grid.columns for name, column in table.columns.items() if column.required)
        whole = not self._bundled or (self._files.about["rows"] == ALL_ROWS and complete)
        rows: list[Row] = [] if whole else self._data[table.name]
        self._data[table.name] = rows
        first_rows: dict[str, int] = {}
        for number, cells in grid.rows.items():
            key = _key(_or_as_written(cells.get(table.key), table.columns[table.key]))
            if key and first_rows.setdefault(key, number) != number:
                cause = f"{quote(text_of(cells[table.key]))} is listed twice: see row {first_rows[key]}"
                self._findings.mistake(f"{label}, row {number}, column {table.key}", cause)
                self._with_repeats.add(table.name)
                continue
            index = len(rows) if whole or key not in keys else keys[key]
            if index == len(rows):
                usual = bundled[keys[key]] if key in keys else {}
                rows.append({name: value for name, value in usual.items() if name not in grid.columns})
            place = (table.name, index)
            self._places[place] = f"{label}, row {number}"
            self._originals[place] = bundled[keys[key]] if key in keys else {}
            for name, cell in cells.items():
                if name not in table.columns:
                    self._art_cells |= {} if text_of(cell).casefold() == CLEARED else {place: text_of(cell)}
                elif whole or key not in keys or name != table.key:  # a changed row keeps its name's spelling
                    self._put(rows[index], table.columns[name], cell, (*place, name), self._originals[place])
            if key in SUMS and key not in keys:
                cause = f"{quote(text_of(cells[table.key]))} is read as a row. If it is a sum, delete it"
                self._findings.notice(self._places[place], cause)
            if not whole and key and key not in keys:
                self._note_new_row(table, cells, place)
        if len(rows) < len(bundled):
            self._shortened.add(table.name)

    def _note_new_row(self, table: Table, cells: Row, place: Place) -> None:
        name = text_of(cells[table.key])
        nearest = did_you_mean(name, [str(row[table.key]) for row in self._bundled[table.name]])
        lacking = [each for each, column in table.columns.items() if column.required and each not in cells]
        if lacking:
            cause = f"{quote(name)} is not in the bundled pack.{nearest} A new row also needs {', '.join(lacking)}"
            self._mistake((*place, table.key), cause)
            self._reported.update((*place, each) for each in lacking)
        elif nearest or self._files.about["rows"] is None:
            advice = nearest or f' To rename or delete rows, list them all and set rows = "{ALL_ROWS}"'
            self._findings.notice(self._places[place], f"{quote(name)} is added to the bundled rows.{advice}")

    def _put(self, holder: Row, column: Column, cell: object, place: Place, original: Row) -> None:
        if not column.required and text_of(cell).casefold() == CLEARED and CLEARED not in column.choices:
            holder[column.name] = column.default
            return
        try:
            value = read_cell(cell, column)
            if column.is_card_text:
                holder[column.name] = tidy_card_text(str(value))
                return
        except ValueError as error:
            if column.is_card_text:  # it may be an older pack's own column, which must not stop it loading
                self._findings.notice(f"{self._describe(place)} was not read", error)
            else:
                self._mistake(place, error)
            return
        usual = original.get(column.name)
        same_but_for_case = (
            isinstance(value, str) and isinstance(usual, str) and value.casefold() == text_of(usual).casefold()
        )
        holder[column.name] = usual if same_but_for_case else value

    def _validated(self) -> PackContent | None:
        try:
            return self._model.model_validate(self._data)
        except ValidationError as error:
            problems = error.errors()
        for problem in problems:
            place = problem["loc"][:3]
            cause = "is empty, and needs a value" if problem["type"] == "missing" else cause_of(problem)
            if len(place) == 1 and place[0] in self._with_repeats:
                continue  # it is short of the rows that were listed twice, and those are reported
            if len(place) == 1 and place[0] in self._shortened:
                cause += f'. To list only the rows that differ, set rows = "{CHANGED_ROWS}"'
            if problem["type"] == "too_long" and len(place) == 1 and self._files.about["rows"] != ALL_ROWS:
                cause += f'. That counts the bundled rows: to replace them, set rows = "{ALL_ROWS}"'
            if problem["type"] != "missing" or place not in self._reported:
                self._mistake(place, cause)
            self._stand_in(place)
        return None

    def _stand_in(self, place: Place) -> None:
        match place:
            case (str(name),) if name in self._layout.settings and self._bundled:
                self._data[name] = self._bundled[name]
            case (str(table), int(row), str(column)) if column in self._originals.get((table, row), {}):
                self._data[table][row][column] = self._originals[table, row][column]

    def _mistake(self, place: Place, cause: object) -> None:
        self._reported.add(place)
        self._findings.mistake(self._describe(place), cause)

    def _describe(self, place: Place) -> str:
        match place:
            case (str(table), int(row), *column):
                name = self._data[table][row].get(self._layout.tables[table].key)
                where = self._places.get((table, row), f"the bundled {table} table, row {quote(name)}")
                return f"{where}, column {column[0]}" if column else where
            case (str(name), *_):
                return self._places.get((name,), f"the bundled {name}")
        return "the pack"


def _key(value: object) -> str:
    return name_key(text_of(value)).casefold()


def _or_as_written(cell: object, column: Column) -> object:
    try:
        return read_cell(cell, column)
    except ValueError:
        return cell
