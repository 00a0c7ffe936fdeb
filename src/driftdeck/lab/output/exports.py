"""A report's tables as CSV."""

import csv
import io
from collections.abc import Iterator

from driftdeck.lab.analysis.wording import Data
from driftdeck.packs.cells import guarded


def csv_bytes(rows: list[Data]) -> bytes:
    """A figure takes a column for each of its parts: `rate_count`, `rate_of`, `rate_value`, `rate_low`, `rate_high`."""
    flat = [dict(_cells(row)) for row in rows]
    header = list(dict.fromkeys(name for row in sorted(flat, key=len, reverse=True) for name in row))
    text = io.StringIO()
    writer = csv.DictWriter(text, header, lineterminator="\n")
    writer.writeheader()
    writer.writerows(flat)
    # Excel reads UTF-8 only after a byte-order mark.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _cells(row: Data) -> Iterator[tuple[str, object]]:
    for name, cell in row.items():
        if isinstance(cell, dict):
            yield from ((f"{name}_{part}", value) for part, value in cell.items())
        elif cell is not None:
            yield name, guarded(cell) if isinstance(cell, str) else cell
