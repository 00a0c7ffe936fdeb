"""A run as data: all that is needed to play it again, and to read its rows."""

import json
import os
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, StrictInt

import driftdeck
from driftdeck.engine.errors import BadInput
from driftdeck.engine.saving import check_format
from driftdeck.engine.validation import Model, validate
from driftdeck.lab.running.run import Run, RunSpec
from driftdeck.system.files import read_start

FORMAT = 1
FILE = "manifest.json"
MOST_BYTES = 20_000_000

Key = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,59}$")]
Side = Annotated[StrictInt, Field(ge=1, le=2000)]


class CountsEntry(Model):
    """See `Measures`."""

    kind: Literal["things", "totals", "curve"]
    key: Key
    title: str
    names: Annotated[list[str], Field(min_length=1)]
    phrase: str
    by_lot: StrictBool

    @property
    def column(self) -> str:
        return f"{self.kind}.{self.key}"


class MapEntry(Model):
    key: Key
    title: str
    across: str
    width: Side
    height: Side


class Legend(Model):
    """What a game's own columns mean."""

    title: str
    unit: str
    counts: list[CountsEntry]
    maps: list[MapEntry]

    @classmethod
    def of(cls, run: Run) -> Self:
        measures = run.measures()
        title = measures.standing_title
        standing = {"kind": "curve", "key": "standing", "title": title, "names": [title], "phrase": "", "by_lot": False}
        counts = [{name: getattr(each, name) for name in CountsEntry.model_fields} for each in measures.counts]
        maps = [{name: getattr(each, name) for name in MapEntry.model_fields} for each in measures.maps]
        return cls.model_validate(
            {"title": run.parts.box.title, "unit": measures.unit, "counts": [standing, *counts], "maps": maps}
        )

    def of_kind(self, kind: str) -> list[CountsEntry]:
        return [each for each in self.counts if each.kind == kind]


class Manifest(RunSpec):
    format: StrictInt
    driftdeck: str
    measures: Legend

    @staticmethod
    def of(run: Run) -> "Manifest":
        spec = RunSpec.of(run).model_dump()
        return Manifest(format=FORMAT, driftdeck=driftdeck.__version__, measures=Legend.of(run), **spec)

    def text(self) -> str:
        """A line for each key, with the long ones last."""
        data = self.model_dump(mode="json")
        keys = dict.fromkeys(["format", "driftdeck", *data])
        return "{\n" + ",\n".join(f'  "{key}": {json.dumps(data[key], ensure_ascii=False)}' for key in keys) + "\n}\n"


def read_manifest(folder: Path) -> Manifest:
    path = folder / FILE
    try:
        data = json.loads(read_start(path, MOST_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        cause = f"has no {FILE}, so it is not" if folder.exists() else "does not exist. It should be"
        raise BadInput(f"{folder} {cause} a folder that simulate --out wrote.") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise BadInput(f"{path} is damaged: it is not valid JSON.") from None
    check_format(data, FORMAT, str(path))
    return validate(Manifest, data, str(path))


def manifest_in(path: Path) -> Manifest | None:
    """That of the run that the folder holds, if it holds one."""
    return read_manifest(path) if os.path.lexists(path / FILE) else None
