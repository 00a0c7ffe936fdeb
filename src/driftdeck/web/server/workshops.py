"""Whose runs are whose. A local server has one Workshop, and any other has one for each profile, within limits."""

import hashlib
import shutil
import threading
import time
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from driftdeck.lab.workshop import Ration, Workshop

HOME = "/workshop"
MOST_GAMES = 20_000
MOST_MINUTES = 10
MOST_KEPT = 10
MOST_AT_ONCE = 2  # on the whole server, with one worker each
KEPT_DAYS = 7


class Workshops:
    def __init__(self, folder: Path, local: bool) -> None:
        self._folder, self._local = folder, local
        self._ration = None if local else Ration(MOST_MINUTES, MOST_KEPT, threading.Semaphore(MOST_AT_ONCE))
        self._open: WeakValueDictionary[Path, Workshop] = WeakValueDictionary()  # a job holds on to its own
        self._lock = threading.Lock()

    def of(self, profile: str) -> Workshop:
        own = hashlib.sha256(profile.encode()).hexdigest()[:32]
        folder = self._folder if self._local else self._folder / "profiles" / own
        with self._lock:
            return self._open.setdefault(folder, Workshop(folder, HOME, _game_link, self._ration))

    def forget(self, profile: str) -> None:
        """A local server's runs are the machine's, and stay."""
        if not self._local:
            workshop = self.of(profile)
            workshop.cancel()
            shutil.rmtree(workshop.folder, ignore_errors=True)

    def sweep(self) -> None:
        """Deletes the profiles' runs that have not been added to for `KEPT_DAYS`."""
        for run in list(self._folder.glob("profiles/*/*")):
            with suppress(OSError):
                if run.stat().st_mtime < time.time() - KEPT_DAYS * 86400:
                    shutil.rmtree(run)

    def close(self) -> None:
        with self._lock:
            for workshop in list(self._open.values()):
                workshop.cancel()


def _game_link(run_id: str, number: int) -> str:
    return f"{HOME}/runs/{run_id}/games/{number}"
