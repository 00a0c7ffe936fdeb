"""Writing that survives being stopped."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from driftdeck.engine.errors import BadInput

DRAFT = ".driftdeck-draft"


def put(path: Path, raw: bytes) -> None:
    """The file appears whole or not at all."""
    draft = path.with_name(f"{DRAFT}{path.suffix}")
    try:
        with draft.open("wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Where there are no locks, two commands may both play a game, and `Folder` then refuses the result."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    try:
        handle = os.open(path, os.O_RDONLY)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BadInput(f"Another simulation is writing to {path}. Wait for it, or stop it.") from None
        except OSError:  # a network file system
            pass
        yield
    finally:
        os.close(handle)
