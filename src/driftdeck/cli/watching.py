"""Does something again whenever a pack is saved."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import sleep, strftime

from driftdeck.engine.errors import BadInput, escaped

LOOK_SECONDS = 0.3


def at_every_save(path: Path, work: Callable[[], None]) -> None:
    """Until Ctrl-C. A spreadsheet saves in several steps, so the files must first be still for a moment."""
    done, seen = None, _stamps(path)
    with suppress(KeyboardInterrupt):
        while True:
            now = _stamps(path)
            if now == seen != done:
                done = now
                try:
                    work()
                except BadInput as error:
                    print(escaped(str(error)), file=sys.stderr)
                sys.stdout.flush()
                waiting = f"Checked at {strftime('%H:%M:%S')}. Save {path} to check again; Ctrl-C stops.\n"
                print(escaped(waiting), file=sys.stderr)
            seen = now
            sleep(LOOK_SECONDS)


def _stamps(path: Path) -> dict[Path, tuple[int, int]]:
    """Of the pack's files and pictures, but not of the locks that editors leave beside them."""
    stamps = {}
    with suppress(OSError):
        folder, files = (path, list(path.iterdir())) if path.is_dir() else (path.parent, [path])
        for file in [*files, *folder.glob("[Aa][Rr][Tt]/*")]:
            if file == path or not file.name.startswith((".", "~$")):
                with suppress(OSError):
                    stamps[file] = (file.stat().st_mtime_ns, file.stat().st_size)
    return stamps
