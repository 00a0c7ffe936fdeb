"""The files that the lab's commands write: pages, tables and the records of failed games."""

import os
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from driftdeck.engine.errors import BadInput, escaped, file_errors
from driftdeck.system.files import data_folder, read_start, write_whole

if TYPE_CHECKING:
    from driftdeck.lab.running.run import Run
    from driftdeck.lab.running.tally import Tally


def shown(path: Path) -> str:
    """As it would be typed."""
    return shlex.quote(escaped(path.as_posix()))


def tell_failures(run: "Run", tally: "Tally", folder: Path | None) -> list[dict[str, Any]]:
    """Writes the record of each game that raised, to the run's folder or else the data folder, and says where."""
    from driftdeck.lab.analysis.wording import games

    if not tally.failed:
        return []
    from driftdeck.engine.history.record import write_record
    from driftdeck.lab.store.replays import record_of

    print(f"{games(tally.failed)} raised an error, and counted towards nothing:", file=sys.stderr)
    home, told = (folder or data_folder()) / "failures", []
    for failure in tally.failures:
        record, _, move = record_of(run, failure.number, failure.moves)
        path = home / f"{run.game.name}-{run.parts.fingerprint[:6]}-{record.seed}.json"
        try:
            home.mkdir(parents=True, exist_ok=True)
            write_record(path, record)
            saved, where = str(path), f"Its record is {path}"
        except (OSError, BadInput) as error:
            saved, where = None, f"Its record was not saved: {error}"
        when = f"after {len(record.moves)} moves" + (f", at {move!r}" if move else "")
        line = f"  Game {failure.number}, seed {record.seed}, {when}: {failure.error.removesuffix('.')}. {where}"
        print(escaped(line), file=sys.stderr)
        told.append(
            {"number": failure.number, "seed": record.seed, "error": failure.error, "move": move, "record": saved}
        )
    if tally.failed > len(told):
        rest = "Each is in the folder, with its error." if folder else "--out keeps them all."
        print(f"  ... and {tally.failed - len(told):,} more. {rest}", file=sys.stderr)
    return told


def check_page(path: Path) -> None:
    """Before the work, so that none is wasted. Only a page that the lab wrote is replaced."""
    from driftdeck.lab.output.pages import SIGNATURE

    with file_errors(path, "written"):
        if not path.parent.is_dir():
            raise BadInput(f"{path} cannot be written: there is no folder {path.parent}.")
        if os.path.lexists(path) and SIGNATURE.encode() not in read_start(path, 500):
            raise BadInput(f"{path} exists already, and was left as it is. Choose another name.")


def write_page(path: Path, page: str) -> None:
    write_file(path, page.encode(errors="replace"))
    print(f"Wrote {shown(path)}", file=sys.stderr)


def write_file(path: Path, raw: bytes) -> None:
    with file_errors(path, "written"):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, raw)
