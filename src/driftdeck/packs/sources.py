"""Opens a folder, a zipped folder or a workbook as the same thing: named parts, each a grid of cells."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path, PurePath, PurePosixPath

from driftdeck.engine.errors import BadInput, file_errors, quote
from driftdeck.packs import limits
from driftdeck.packs.art import ART
from driftdeck.packs.delimited import csv_rows
from driftdeck.packs.layout import SETTINGS_FILE
from driftdeck.packs.remarks import Remarks
from driftdeck.packs.workbook import WORKBOOK_PART, Merge, Workbook
from driftdeck.system.files import read_start
from driftdeck.system.text import decode

Rows = Iterable[list[object]]

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")
OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"
ART_IN_ANY_CASE = "[Aa][Rr][Tt]"
ZIP_OPENING = b"PK\3\4"
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError, ValueError)


@dataclass(frozen=True)
class Part:
    """A file or a sheet. `rows` is given the names of the columns to expect, and raises `ValueError` with a cause."""

    stem: str
    label: str
    rows: Callable[[Iterable[str]], Rows]
    merges: Callable[[], list[Merge]] = list


@dataclass(frozen=True)
class Source:
    """`toml` reads the settings file, where there is one. A workbook has a sheet for the settings instead."""

    parts: list[Part]
    toml: Callable[[], str] | None = None
    is_lone_table: bool = False
    art: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)


def open_path(path: Path, remarks: Remarks) -> Source:
    with file_errors(f"The pack {path}", "read"):
        if path.is_dir():
            files = {file.name: partial(_read_file, file) for file in sorted(path.iterdir()) if file.is_file()}
            return replace(_folder(files, remarks), art=_art_in(path))
        beside_settings = path.suffix.lower() in TABLE_SUFFIXES and path.with_name(SETTINGS_FILE).exists()
        if (beside_settings or path.suffix.lower() == ".toml") and path.exists():
            raise BadInput(f"{path} is one file of a pack. Name the folder that holds it.")
        source = open_bytes(_read_file(path), str(path), remarks)
        return replace(source, art=source.art or _art_in(path.parent))


def _art_in(folder: Path) -> dict[str, Callable[[], bytes]]:
    files = sorted(file for file in folder.glob(f"{ART_IN_ANY_CASE}/*") if file.is_file())
    return {file.name: partial(_read_file, file) for file in files if not _is_clutter(file.name)}


def open_bytes(raw: bytes, name: str, remarks: Remarks, is_zipped: bool = False) -> Source:
    limits.check_size(name, len(raw))
    if raw.startswith(OLD_OR_LOCKED_WORKBOOK):
        raise BadInput(f"{name} is an old .xls workbook, or has a password. Save it as a plain .xlsx.")
    if (file := PurePath(name)).suffix.lower() in TABLE_SUFFIXES and not raw.startswith(ZIP_OPENING):
        return Source(_folder({file.name: lambda: raw}, remarks).parts, is_lone_table=True)
    members = _unpack(raw, name)
    if WORKBOOK_PART in members:
        book = Workbook(raw, name, members[WORKBOOK_PART])
        return Source(
            [
                Part(sheet, f"sheet {quote(sheet)}", partial(book.rows, sheet), partial(book.merges, sheet))
                for sheet in book.sheets
            ]
        )
    if "content.xml" in members or "xl/workbook.bin" in members:
        raise BadInput(f"{name} is another kind of workbook. Save it as .xlsx.")
    paths = [path for path in map(PurePosixPath, members) if not any(map(_is_clutter, path.parts))]
    art = {path.name: partial(members.__getitem__, str(path)) for path in paths if path.parent.name.lower() == ART}
    paths = [path for path in paths if path.parent.name.lower() != ART or path.suffix.lower() in (".csv", ".toml")]
    folders = {path.parent for path in paths if path.name.lower() == SETTINGS_FILE}
    folders = folders or {path.parent for path in paths if path.suffix.lower() in TABLE_SUFFIXES}
    books = [path for path in paths if path.suffix.lower() == ".xlsx"]
    if len(books) == 1 and not folders and not is_zipped:
        return replace(open_bytes(members[str(books[0])], books[0].name, remarks, is_zipped=True), art=art)
    if len(folders) != 1:
        raise BadInput(f"{name} should hold one pack's folder, and it holds {len(folders) or 'none'}.")
    files = {path.name: partial(members.__getitem__, str(path)) for path in sorted(paths) if path.parent in folders}
    return replace(_folder(files, remarks), art=art)


def _is_clutter(name: str) -> bool:
    """What file managers and open spreadsheets leave beside a user's files."""
    return name.startswith((".", "~$", "__MACOSX"))


def _read_file(path: Path) -> bytes:
    with file_errors(path, "read"):
        return read_start(path, limits.MOST_FILE_BYTES + 1)


def _folder(files: Mapping[str, Callable[[], bytes]], remarks: Remarks) -> Source:
    @cache
    def text_of(name: str) -> str:
        raw = files[name]()
        limits.check_size(name, len(raw))
        text, assumed = decode(raw)
        if assumed:
            remarks.notice(name, "is not UTF-8, so it was read as Windows-1252")
        return text

    def rows_of(name: str, columns: Iterable[str]) -> Rows:
        return csv_rows(text_of(name), columns)

    parts, toml = [], None
    for name in (name for name in files if not _is_clutter(name)):
        path = PurePosixPath(name)
        if name.lower().removesuffix(".txt") == SETTINGS_FILE:
            toml = partial(text_of, name)
        elif path.suffix.lower() in TABLE_SUFFIXES:
            parts.append(Part(path.stem, name, partial(rows_of, name)))
        elif path.suffix.lower() == ".toml":
            remarks.mistake(name, f"is not read, because the settings file is called {SETTINGS_FILE}")
        elif path.suffix.lower() in WORKBOOK_SUFFIXES:
            remarks.notice(name, "was not read: a folder's tables are CSV files, and a workbook is a pack by itself")
    return Source(parts, toml)


def _unpack(raw: bytes, name: str) -> dict[str, bytes]:
    """Nothing reaches the disk. `zipfile` stops at each member's stated size, so a false size does no harm."""
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            fits = len(members) <= limits.MOST_FILES
            if fits and sum(member.file_size for member in members) <= limits.MOST_UNPACKED_BYTES:
                return {_member_name(member): _read_member(archive, member) for member in members}
    except ZIP_ERRORS:
        raise BadInput(f"{name} is damaged, or is neither an .xlsx workbook nor a zipped folder.") from None
    raise BadInput(
        f"{name} unpacks to over {limits.MOST_UNPACKED_BYTES // 1_000_000} MB or {limits.MOST_FILES:,} files, "
        "the most that a pack may have."
    )


def _member_name(member: zipfile.ZipInfo) -> str:
    return str(PurePosixPath(member.filename.replace("\\", "/")))


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
