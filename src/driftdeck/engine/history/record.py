"""The record of a game: one JSON file that is its save, its replay and its bug report."""

import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr, StringConstraints, field_validator

from driftdeck.engine.errors import BadInput, file_errors
from driftdeck.engine.saving import check_format
from driftdeck.engine.validation import HALF_CHARACTER, Model, Name, Place, dotted, printable, validate
from driftdeck.system.files import read_start, write_whole
from driftdeck.system.text import decode

FORMAT = 1
MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1_000_000
TOO_BIG = f"The record is over {MOST_MEGABYTES} MB, which is more than any game needs."
MOST_MOVES = 1_500_000  # more than `record_text` can fit in MOST_BYTES

Spec = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200), AfterValidator(printable)]


class Seat(Model):
    """Who sat down at the start. `bot` is None for a person."""

    name: Name
    bot: Spec | None = None
    setup: Any = None

    @field_validator("setup")
    @classmethod
    def _can_be_written(cls, setup: Any) -> Any:
        """A new set-up with half a character is refused. One that is stored already must still give its record."""
        return HALF_CHARACTER.sub("\ufffd", setup) if isinstance(setup, str) else setup


class Resignation(Model):
    """A person left once `after` moves had been played. `bot` took the seat; with None the game ended."""

    seat: StrictInt
    after: StrictInt
    bot: Name | None


class Outcome(Model):
    winners: list[StrictInt]
    scores: list[StrictInt]
    reason: str
    capped: StrictBool


class Record(Model):
    format: StrictInt
    game: str
    rules_version: StrictInt
    options: dict[str, Any]
    pack: dict[str, Any]
    seats: Annotated[list[Seat], Field(fail_fast=True)]
    seed: Annotated[StrictStr, Field(pattern=r"^-?[0-9]{1,78}$")]
    moves: Annotated[list[tuple[StrictInt, StrictStr]], Field(fail_fast=True)]
    resignations: Annotated[list[Resignation], Field(fail_fast=True)]
    result: Outcome | None


def check_record(data: object) -> Record:
    """Checks the shape only. `Match.replay` checks the moves."""
    check_format(data, FORMAT, "The record")
    return validate(Record, data, "The record", _locate)


def check_length(raw: bytes) -> int:
    """The most moves that the file can have, found without parsing it: each opens a bracket."""
    if len(raw) > MOST_BYTES:
        raise BadInput(TOO_BIG)
    moves = raw.count(b"[") + raw.count(b"{")
    if moves > MOST_MOVES:
        raise BadInput(f"The record has over {MOST_MOVES:,} moves or other entries, which is more than any game needs.")
    return moves


def parse_record(raw: bytes) -> Record:
    check_length(raw)
    if not raw.strip():
        raise BadInput("The record is empty.")
    try:
        text, _ = decode(raw)
    except ValueError as error:
        raise BadInput(f"The record {error}.") from None
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cut_short = error.doc.lstrip().startswith("{") and error.doc.count("{") > error.doc.count("}")
        cause = "is cut short" if cut_short else "is not valid JSON"
        raise BadInput(f"The record {cause}: reading stopped at line {error.lineno}, column {error.colno}.") from None
    except (RecursionError, ValueError):
        raise BadInput("The record holds a value that is too long or too deeply nested.") from None
    return check_record(data)


def read_record(path: Path) -> Record:
    with file_errors("The record", "read"):
        return parse_record(read_start(path, MOST_BYTES + 1))


def record_text(record: Record) -> str:
    """JSON with a line for each move, so that records read well and differ by whole moves."""
    fields = []
    for key, value in record.model_dump(mode="json").items():
        if isinstance(value, list) and value:
            text = "[\n" + ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value) + "\n  ]"
        else:
            text = json.dumps(value, ensure_ascii=False)
        fields.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(fields) + "\n}\n"


def write_record(path: Path, record: Record) -> None:
    """Replaces the file in one step, so that a failed write leaves the earlier save whole."""
    with file_errors(path, "written"):
        write_whole(path, record_text(record).encode())


def _locate(place: Place) -> str:
    if len(place) > 1 and place[0] == "moves" and isinstance(place[1], int):
        return f"move {place[1] + 1}"
    return dotted(place)
