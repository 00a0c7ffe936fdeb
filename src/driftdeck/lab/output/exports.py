"""A report's tables as CSV."""

from collections.abc import Iterator

from driftdeck.lab.analysis.wording import Data
from driftdeck.packs.delimited import csv_file


def csv_bytes(rows: list[Data]) -> bytes:
    """A figure takes a column for each of its parts: `rate_count`, `rate_of`, `rate_value`, `rate_low`, `rate_high`."""
    flat = [dict(_cells(row)) for row in rows]
    header = list(dict.fromkeys(name for row in sorted(flat, key=len, reverse=True) for name in row))
    return csv_file([header, *([row.get(name) for name in header] for row in flat)])


def _cells(row: Data) -> Iterator[tuple[str, object]]:
    for name, cell in row.items():
        if isinstance(cell, dict):
            yield from ((f"{name}_{part}", value) for part, value in cell.items())
        elif cell is not None:
            yield name, cell
