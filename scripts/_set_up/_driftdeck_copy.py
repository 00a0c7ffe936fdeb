"""Installed into .venv, where every Python runs it first: puts a copy of Driftdeck on the path, and marks it in use.

The copy is the one named by DRIFTDECK_COPY, which keeps a program and its children on the same one, or else the latest.
"""

# Only what Python has loaded already is used, because pathlib would slow every start.
# ruff: noqa: PTH112, PTH118, PTH123
import os
import sys


def _use_a_copy(copies: str) -> None:
    with open(os.path.join(copies, "latest")) as latest:
        named = os.path.join(copies, os.environ.get("DRIFTDECK_COPY", ""))
        copy = named if os.path.isdir(os.path.join(named, "src")) else os.path.join(copies, latest.read())
    in_use = os.open(os.path.join(copy, "in-use"), os.O_RDONLY)  # on Windows, an open file holds its folder
    if os.name != "nt":
        import fcntl

        fcntl.flock(in_use, fcntl.LOCK_SH)
    sys.path.append(os.path.join(copy, "src"))


try:  # noqa: SIM105
    _use_a_copy(os.path.join(sys.prefix, "copies"))
except FileNotFoundError:
    pass  # only the libraries have been installed
