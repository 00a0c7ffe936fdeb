"""Programs run from a copy of the source, with its build laid over it. A copy is never changed once it is whole."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from environment import LOCK, VENV, digest
from processes import locked, try_to_lock

COPIES = VENV / "copies"
BUILD_FILES = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
NATIVE = (".so", ".pyd")
COPIES_KEPT = 3

Source = dict[str, bytes]


def read_source(folder: Path) -> Source:
    """Leaves out what an earlier build left there, so that it cannot hide an edit."""
    package = (path for path in (folder / "src/driftdeck").rglob("*") if "__pycache__" not in path.parts)
    paths = [*(folder / name for name in BUILD_FILES), *sorted(path for path in package if path.suffix not in NATIVE)]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if path.is_file()}


def write_source(source: Source, folder: Path) -> None:
    for name, content in source.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def newest_first(folder: Path) -> list[Path]:
    return sorted((path for path in folder.iterdir() if path.is_dir()), key=os.path.getmtime, reverse=True)


def discard(folder: Path) -> None:
    """Takes away its name first, so that what an interruption leaves is never taken for whole."""
    rubbish = VENV / "rubbish"
    shutil.rmtree(rubbish, ignore_errors=True)
    with suppress(PermissionError):  # on Windows, it is in use
        shutil.rmtree(folder.rename(rubbish), ignore_errors=True)


def put_in_place(source: Source, build: Path | None) -> Path:
    """Makes this the copy that programs start with from now on, and clears old ones that no program is using."""
    copy, draft = COPIES / digest(source, build), VENV / "draft"
    with locked(LOCK):
        if not copy.exists():
            shutil.rmtree(draft, ignore_errors=True)
            write_source(source | {"in-use": b""}, draft)
            if build:
                shutil.copytree(build, draft / "src", dirs_exist_ok=True)
            COPIES.mkdir(exist_ok=True)
            draft.rename(copy)
        os.utime(copy)
        (COPIES / "next").write_text(copy.name)
        (COPIES / "next").replace(COPIES / "latest")
        for old in newest_first(COPIES)[COPIES_KEPT:]:
            with (old / "in-use").open("a") as file:
                unused = try_to_lock(file.fileno())
            if unused:
                discard(old)
    return copy
