"""Rows as a Parquet file with a row for each game, and back."""

import io
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from driftdeck.engine.dice import seed_word
from driftdeck.engine.errors import BadInput
from driftdeck.lab.running.batch import game_seed
from driftdeck.lab.running.rows import SINGLES, STAGES, Array, Rows
from driftdeck.lab.store.manifest import Manifest

MOVE = np.dtype("<i4")


def schema_of(manifest: Manifest) -> dict[str, Any]:
    players, whole = manifest.players, pl.Int32
    schema: dict[str, Any] = {"number": pl.Int64, "seed": pl.UInt64, "digest": pl.UInt64, "ending": pl.String}
    schema |= {"capped": pl.Boolean, "error": pl.String} | dict.fromkeys(SINGLES, whole)
    schema |= {"bots": pl.Array(whole, players), "won": pl.Array(pl.Boolean, players)}
    schema |= {"scores": pl.Array(whole, players), "leaders": pl.Array(whole, STAGES)}
    for each in manifest.measures.counts:
        schema[each.column] = pl.List(whole) if each.kind == "curve" else pl.Array(whole, (players, len(each.names)))
    return schema | {f"map.{each.key}": pl.List(whole) for each in manifest.measures.maps} | {"moves": pl.Binary}


def encode(rows: Rows, manifest: Manifest) -> bytes:
    numbers, run_seed = rows["number"].tolist(), seed_word(int(manifest.seed))
    moves, ends = rows["moves"].astype(MOVE, copy=False).tobytes(), (np.cumsum(rows["decisions"]) * 4).tolist()
    made: dict[str, Any] = {
        "seed": [game_seed(run_seed, number) for number in numbers],
        "ending": rows["ending"].tolist(),
        "error": [rows.errors.get(number) for number in numbers],
        "moves": [moves[start:end] for start, end in zip([0, *ends], ends, strict=False)],
    }
    series = []
    for name, kind in schema_of(manifest).items():
        if isinstance(kind, pl.List):
            sizes = rows["rounds"] * rows.players if name.startswith("curve.") else rows[_marks(name)]
            series.append(_lists(rows[name].ravel(), sizes).alias(name))
        else:
            values = made[name] if name in made else rows[name]
            series.append(pl.Series(name, values, kind if isinstance(values, list) else None))
    raw = io.BytesIO()
    pl.DataFrame(series).write_parquet(raw, compression_level=1, statistics=False)
    return raw.getvalue()


def decode(path: Path, manifest: Manifest, measures: bool, moves: bool) -> Rows:
    """The game's own `measures`, and the `moves`, are most of a file, and are read only if asked for."""
    schema = schema_of(manifest)
    names = [n for n in schema if n != "seed" and (moves if n == "moves" else measures or "." not in n)]
    try:
        with path.open("rb") as file:
            frame = pl.read_parquet(file, columns=names)
        if any(frame.schema[name] != schema[name] for name in names) or not len(frame):
            raise ValueError
        return _checked(_rows(frame, manifest.players), manifest)
    except OSError as error:
        cause = f"cannot be read: {error.strerror}" if error.strerror else "is damaged"
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, ValueError):
        cause = "is damaged, or belongs to another run"
    raise BadInput(f"{path} {cause}. If you delete it, the same simulate command plays its games again.")


def _rows(frame: pl.DataFrame, players: int) -> Rows:
    columns: dict[str, Array] = {}
    for series in frame.drop("error"):
        name = series.name
        if series.has_nulls():
            raise ValueError
        if name == "moves":
            columns[name] = np.frombuffer(b"".join(series), MOVE)
        elif isinstance(series.dtype, pl.List):
            sizes = series.list.len()
            flat = series.filter(sizes > 0).explode().to_numpy()
            if name.startswith("curve."):
                columns[name] = flat.reshape(int(frame["rounds"].sum()), players)
            else:
                columns[name], columns[_marks(name)] = flat, sizes.to_numpy()
        else:
            columns[name] = series.to_numpy()
    return Rows(players, columns, dict(frame.select("number", "error").drop_nulls().iter_rows()))


def _checked(rows: Rows, manifest: Manifest) -> Rows:
    """Holds what is later used as an index or a length within its bounds."""
    bounds = {"number": (0, manifest.games), "leaders": (-1, rows.players), "rounds": (0, 2**24)}
    bounds |= {"bots": (0, rows.players)}
    bounds |= {f"map.{each.key}": (0, each.width * each.height) for each in manifest.measures.maps}
    for name, values in rows.columns.items():
        low, high = bounds.get(name, (0, 2**31) if name in SINGLES else (None, None))
        if name != "ending" and values.dtype.kind not in "biu":
            raise ValueError
        if low is not None and values.size and not low <= values.min() <= values.max() < high:
            raise ValueError
    return rows


def _marks(name: str) -> str:
    return name.replace("map.", "marks.", 1)


def _lists(values: Array, sizes: Array) -> pl.Series:
    """Cuts one run of values into a list for each game."""
    games = np.arange(len(sizes), dtype=np.uint32)
    flat = pl.DataFrame({"game": pl.Series(np.repeat(games, sizes)).set_sorted(), "values": values})
    lists = flat.group_by("game", maintain_order=True).agg("values")
    if len(lists) < len(sizes):
        lists = pl.DataFrame({"game": games}).join(lists, "game", how="left", maintain_order="left")
        return lists["values"].fill_null([])
    return lists["values"]
