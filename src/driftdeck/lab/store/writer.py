"""Plays a run into a folder, or on from where it stopped."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from driftdeck.engine.errors import BadInput, Stopped
from driftdeck.engine.presenter import join
from driftdeck.lab.running.rows import Rows
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner, no_progress
from driftdeck.lab.running.tally import Tally
from driftdeck.lab.store.folder import PARTS, Folder
from driftdeck.lab.store.manifest import FILE, Manifest, read_manifest
from driftdeck.system.files import SCRATCH, locked, write_whole

PART_BYTES = 6_000_000  # in memory, which this bounds
# Games wait for a file for a tenth of the time run so far, within these bounds: all that a power cut can lose.
LEAST_WAIT, LONGEST_WAIT = 1.0, 60.0

DIFFERENCES = {
    "game": "game",
    "driftdeck": "version of Driftdeck",
    "rules_version": "rules version",
    "pack": "pack",
    "options": "set of options",
    "seats": "line-up of bots",
    "setups": "set-up",
    "seating": "seating",
    "seed": "seed",
}


class FolderWriter:
    """`tally` is of the games that are safely in the folder."""

    def __init__(self, run: Run, folder: Folder) -> None:
        self.run = run
        self.folder = folder
        self.tally = Tally.empty(run.game.players)
        if any(folder.path.glob(PARTS)):
            for rows in folder.read(measures=False):
                self.tally += rows.tally()
        self._waiting: list[Rows] = []

    @property
    def kept(self) -> int:
        return self.tally.games + self.tally.failed

    def finish(self, runner: Runner, progress: Progress = no_progress) -> Tally:
        """Plays the games that the folder lacks. However it is stopped, it first writes those that ended."""
        began = written = time.monotonic()
        try:
            for (played,) in runner.share(Run.record, [self.run], self.folder.missing()):
                self._waiting.append(Rows.of(played, self.run.game.players))
                progress(len(played.numbers))
                now = time.monotonic()
                patience = min(max(LEAST_WAIT, (now - began) / 10), LONGEST_WAIT)
                if now > written + patience or sum(rows.size for rows in self._waiting) > PART_BYTES:
                    self._write()
                    written = time.monotonic()
        finally:
            self._write()
        return self.tally

    def _write(self) -> None:
        """If this is interrupted and done again, it writes the same games to the same file."""
        if not self._waiting:
            return
        from driftdeck.lab.store.parquet import encode

        rows = Rows.joined(sorted(self._waiting, key=lambda each: int(each["number"][0])))
        tally, path = self.tally + rows.tally(), self.folder.part_for(rows["number"][0])
        try:
            write_whole(path, encode(rows, self.folder.manifest))
        except OSError as error:
            self._waiting = []
            raise Stopped(f"{path} cannot be written: {error.strerror}.") from None
        self._waiting, self.tally = [], tally


@contextmanager
def open_writer(run: Run, path: Path) -> Iterator[FolderWriter]:
    """Takes a folder that is new, or empty, or holds this run. A run may be given more games, but not fewer."""
    manifest = Manifest.of(run)
    with ExitStack() as held:
        try:
            path.mkdir(parents=True, exist_ok=True)
            held.enter_context(locked(path))
            if _claim(path, manifest):
                write_whole(path / FILE, manifest.text().encode())
        except TimeoutError:
            raise BadInput(f"Another simulation is writing to {path}. Wait for it, or stop it.") from None
        except OSError as error:
            cause = "it is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise BadInput(f"{path} cannot be written: {cause}.") from None
        yield FolderWriter(run, Folder(path))


def _claim(path: Path, wanted: Manifest) -> bool:
    """Whether the manifest needs writing."""
    if not os.path.lexists(path / FILE):
        if any(not each.name.startswith((SCRATCH, ".DS_Store")) for each in path.iterdir()):
            raise BadInput(f"{path} holds other files, and was left as it is. Choose a new or empty folder.")
        return True
    held = read_manifest(path)
    if differing := [words for name, words in DIFFERENCES.items() if getattr(held, name) != getattr(wanted, name)]:
        cause = "game" if held.game != wanted.game else join(differing)
        raise BadInput(f"{path} holds a run with another {cause}, and was left as it is. Choose another folder.")
    if held.measures != wanted.measures:
        raise BadInput(f"{path} holds a run that measured other things, and was left as it is. Choose another folder.")
    if held.games > wanted.games:
        raise BadInput(
            f"{path} holds a run of {held.games:,} games. Ask for as many or more, or choose another folder."
        )
    return held.games < wanted.games
