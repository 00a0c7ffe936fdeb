"""Where files are kept, bounded reading, and writing that survives being stopped."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SCRATCH = ".driftdeck-"  # begins the name of every draft and lock, which a killed program may leave behind


def data_folder() -> Path:
    """Where games are kept: `DRIFTDECK_DATA` if it is set, else the platform's folder for a user's data."""
    import platformdirs

    return Path(os.environ.get("DRIFTDECK_DATA") or platformdirs.user_data_dir("driftdeck", appauthor=False))


def read_start(path: Path, most_bytes: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most_bytes)


def write_whole(path: Path, raw: bytes) -> None:
    """The file appears whole or not at all, so a failed write leaves the earlier one as it was."""
    draft = path.parent / f"{SCRATCH}draft-{secrets.token_hex(4)}"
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
def locked(folder: Path, name: str = "lock") -> Iterator[None]:
    """Keeps other writers out of a folder, and leaves nothing in it. Raises `TimeoutError` if one is there."""
    from filelock import FileLock

    path = folder / f"{SCRATCH}{name}"
    with FileLock(path, blocking=False):
        try:
            yield
        finally:
            with suppress(OSError):
                path.unlink()
