"""Locks between processes, and commands that cannot outlive the process that started them.

As a program, this is the tether: it runs its arguments, and stops all that they started once its input is closed.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

WINDOWS = os.name == "nt"
SECONDS_TO_TIDY_UP = 5

if WINDOWS:
    import msvcrt
else:
    import fcntl


def try_to_lock(descriptor: int) -> bool:
    try:
        if WINDOWS:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for its turn. The system frees the lock however its holder ends."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        while not try_to_lock(file.fileno()):
            time.sleep(0.1)
        yield


def tethered(*command: str | Path, gently: bool = False, **options: Any) -> subprocess.Popen:
    """Starts a command, which lasts only while the result's `stdin` is open: so not even past a SIGKILL of ours.

    `gently` gives it the lowest priority.
    """
    if WINDOWS:
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP | (subprocess.IDLE_PRIORITY_CLASS * gently)
    else:
        # A group and not a session, because Linux weighs a process's niceness only against the rest of its session.
        options["process_group"] = 0
        command = ("nice", "-n", "19", *command) if gently else command
    return subprocess.Popen([sys.executable, __file__, *command], stdin=subprocess.PIPE, **options)


def _tether(command: list[str]) -> int:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def stop_when_cut() -> None:
        os.read(sys.stdin.fileno(), 1)
        with stopping:
            if WINDOWS:
                subprocess.run(["taskkill", "/T", "/F", "/PID", str(child.pid)], capture_output=True)
                return
            os.killpg(0, signal.SIGTERM)
            with suppress(subprocess.TimeoutExpired):
                child.wait(SECONDS_TO_TIDY_UP)
            os.killpg(0, signal.SIGKILL)

    stopping = threading.Lock()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    threading.Thread(target=stop_when_cut, daemon=True).start()
    status = child.wait()
    stopping.acquire()  # a stop that has begun must reach its end
    if not WINDOWS:
        os.killpg(0, signal.SIGTERM)  # whatever the command left behind, if it was killed
    return status


if __name__ == "__main__":
    sys.exit(_tether(sys.argv[1:]))
