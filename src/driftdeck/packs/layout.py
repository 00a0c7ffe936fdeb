"""The shape of a game's pack, worked out from its content model."""

import re
import typing
import unicodedata
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from driftdeck.engine.content import tidy_card_text

FORMAT = 1
SETTINGS_FILE = "pack.toml"
SETTINGS_SHEET = "pack"
NOTES = "notes"
CODE_FENCE = re.compile(r"```\w*")  # the line round a file that was copied from a manual or a chat

ALL_ROWS = "all"
CHANGED_ROWS = "changes"


def squashed(name: object) -> str:
    """A name without its letter case, spaces and punctuation, so that `Hand limit` finds `hand_limit`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", str(name)).casefold())


@dataclass(frozen=True)
class Column:
    """A column of a table, or a setting. `kind` is int, bool or str; `choices` closes the list of a str's words."""

    name: str
    kind: type
    note: str
    choices: tuple[str, ...] = ()
    required: bool = True
    default: Any = None
    lowest: int | None = None
    highest: int | None = None
    is_card_text: bool = False
    longest: int | None = None

    @property
    def full_note(self) -> str:
        """What it means, and what may stand in it."""
        allowed = ""
        if self.choices:
            allowed = f"One of: {', '.join(self.choices)}."
        elif self.kind is bool:
            allowed = "yes or no."
        elif self.lowest is not None and self.highest is not None:
            allowed = f"From {self.lowest:,} to {self.highest:,}."
        elif self.longest is not None:
            allowed = f"At most {self.longest:,} characters."
        return " ".join(filter(None, (self.note, allowed, "" if self.required else "May be empty.")))


@dataclass(frozen=True)
class Table:
    name: str
    note: str
    columns: dict[str, Column]

    @property
    def key(self) -> str:
        """The first column, which names the row."""
        return next(iter(self.columns))


@dataclass(frozen=True)
class Layout:
    settings: dict[str, Column]
    tables: dict[str, Table]


# The settings that describe the pack itself, and are no part of the game's content.
ABOUT = {
    "format": Column("format", int, "The version of the pack format."),
    "game": Column("game", str, "The game that this pack is for."),
    "rules_version": Column(
        "rules_version", int, "The version of the game's rules that this pack was written for, and that it plays."
    ),
    "rows": Column(
        "rows",
        str,
        f"With {ALL_ROWS}, a table lists every row, so rows can be renamed, added and deleted. With {CHANGED_ROWS}, "
        "it lists only what differs from the bundled pack, by the name in its first column.",
        (ALL_ROWS, CHANGED_ROWS),
    ),
}


def layout_of(model: type[BaseModel]) -> Layout:
    settings, tables = {}, {}
    for name, field in model.model_fields.items():
        if typing.get_origin(field.annotation) is list:
            (row,) = typing.get_args(field.annotation)
            columns = {each: _column(each, info) for each, info in row.model_fields.items()}
            tables[name] = Table(name, f"{field.description or ''} {_rows_allowed(field)}".strip(), columns)
        elif typing.get_origin(field.annotation) is not dict:  # which is the pack's art
            settings[name] = _column(name, field)
    return Layout(settings, tables)


def _bound(field: FieldInfo, attribute: str) -> Any:
    return next((getattr(each, attribute) for each in field.metadata if hasattr(each, attribute)), None)


def _rows_allowed(field: FieldInfo) -> str:
    fewest, most = _bound(field, "min_length"), _bound(field, "max_length")
    if most is None:
        return ""
    if fewest == most:
        return f"Exactly {most} rows."
    return f"From {fewest} to {most} rows." if fewest else f"At most {most} rows."


def _column(name: str, field: FieldInfo) -> Column:
    annotation: Any = field.annotation
    if type(None) in typing.get_args(annotation):
        annotation = next(each for each in typing.get_args(annotation) if each is not type(None))
    if typing.get_origin(annotation) is typing.Annotated:
        annotation = typing.get_args(annotation)[0]
    choices = typing.get_args(annotation) if typing.get_origin(annotation) is Literal else ()
    return Column(
        name,
        kind=type(choices[0]) if choices else annotation,
        note=field.description or "",
        choices=tuple(map(str, choices)),
        required=field.is_required(),
        default=None if field.is_required() else field.default,
        lowest=_bound(field, "ge"),
        highest=_bound(field, "le"),
        is_card_text=_bound(field, "func") is tidy_card_text,
        longest=_bound(field, "max_length"),
    )
