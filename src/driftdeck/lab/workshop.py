"""The Workshop's runs: a folder each, and one job at a time, in the background."""

import logging
import math
import re
import secrets
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlencode

from driftdeck import __version__
from driftdeck.engine.errors import BadInput, Stopped, file_errors
from driftdeck.engine.validation import Model, validate
from driftdeck.games import bundled_pack
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Runner, local_runner
from driftdeck.lab.store.manifest import FILE, Manifest, read_manifest
from driftdeck.system.files import write_whole
from driftdeck.system.workers import usable_cores

log = logging.getLogger(__name__)

RUN_ID = re.compile(r"[0-9a-f]{16}")
REPORT, COMPARISON = "report.html", "comparison.html"
STUDY, PROBLEM = "study.json", "problem.txt"

Kind = Literal["simulate", "compare", "audit", "matchups"]


class Study(Model):
    """What a run is for, and the saved pack that it plays. A comparison is `against` content, or the bundled pack."""

    kind: Kind = "simulate"
    name: str = ""
    version: int = 0
    against: dict[str, Any] | None = None
    against_version: int = 0

    @property
    def sides(self) -> tuple[str, str]:
        old = f"version {self.against_version}" if self.against else "the bundled pack"
        return old, f"version {self.version}" if self.name else "yours"


def study_in(path: Path) -> Study:
    """Release 1 wrote none."""
    with suppress(OSError, ValueError):
        return Study.model_validate_json((path / STUDY).read_bytes())
    return Study()


def problem_in(path: Path) -> str:
    """Why the run's last job ended early, if it did."""
    with suppress(OSError):
        return (path / PROBLEM).read_text("utf-8", "replace")
    return ""


@dataclass(frozen=True)
class Ration:
    """What a visitor may use: `minutes` for a job, `runs` kept, and one of the `places` that all visitors share."""

    minutes: float
    runs: int
    places: threading.Semaphore


class Cancelled(Exception):
    pass


@dataclass
class Job:
    """`total` is 0 in a stage that has no count."""

    run_id: str
    stage: str = "Starting"
    done: int = 0
    total: int = 0
    minutes: float = math.inf
    began: float = field(default_factory=time.monotonic)
    cancelled: threading.Event = field(default_factory=threading.Event)

    def begin(self, stage: str, total: int = 0, done: int = 0) -> None:
        self.watch()
        self.stage, self.total, self.done = stage, total, done

    def advance(self, games: int) -> None:
        self.done += games

    def watch(self) -> None:
        if self.cancelled.is_set():
            raise Cancelled
        if time.monotonic() - self.began > self.minutes * 60:
            raise Stopped(f"It was stopped after {self.minutes:g} minutes, the most that this server gives a run.")


class Workshop:
    """`link` gives the address at which a run's game is replayed, and `home` is that of the Workshop."""

    def __init__(self, folder: Path, home: str, link: Callable[[str, int], str], ration: Ration | None = None) -> None:
        self.folder = folder
        self.job: Job | None = None  # the latest
        self._home, self._link, self._ration = home, link, ration
        self._thread: threading.Thread | None = None
        self._lock = threading.RLock()

    @property
    def busy(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def runs(self) -> list[tuple[Path, Manifest]]:
        """The newest first. A folder that cannot be read is left out."""
        found = []
        for path in self.folder.glob(f"*/{FILE}"):
            with suppress(BadInput, OSError):
                if RUN_ID.fullmatch(path.parent.name):
                    found.append((path.stat().st_mtime, path.parent, read_manifest(path.parent)))
        return [(path, manifest) for _, path, manifest in sorted(found, key=lambda each: -each[0])]

    def path_of(self, run_id: str) -> Path:
        if not RUN_ID.fullmatch(run_id) or not (self.folder / run_id / FILE).exists():
            raise BadInput("There is no such run. It may have been deleted.")
        return self.folder / run_id

    def start(self, run: Run, study: Study | None = None) -> None:
        from driftdeck.lab.store.writer import open_writer

        with self._lock:
            self._check_idle()
            if self._ration and len(self.runs()) >= self._ration.runs:
                raise BadInput(f"This server keeps {self._ration.runs} runs for each profile. Delete one first.")
            path = self.folder / secrets.token_hex(8)
            with open_writer(run, path):
                write_whole(path / STUDY, (study or Study()).model_dump_json().encode())
            try:
                self.resume(path.name)
            except BadInput:
                shutil.rmtree(path)
                raise

    def resume(self, run_id: str) -> None:
        """Only a simulation keeps its games. The others start again."""
        tasks = {"simulate": self._simulate, "compare": self._compare, "audit": self._audit, "matchups": self._matchups}
        self._launch(run_id, tasks[study_in(self.path_of(run_id)).kind])

    def compare(self, run_id: str) -> None:
        """With the bundled pack, on the run's seeds."""
        self._launch(run_id, self._compare)

    def cancel(self) -> None:
        """Returns once the job has stopped. The games that it finished are kept."""
        with self._lock:
            if self.job and self._thread:
                self.job.cancelled.set()
                self._thread.join()

    def delete(self, run_id: str) -> None:
        with self._lock:
            path = self.path_of(run_id)
            if self.job and self.job.run_id == run_id:
                self.cancel()
            with file_errors(path, "deleted"):
                shutil.rmtree(path)

    def _check_idle(self) -> None:
        if self.busy:
            raise BadInput("Another run is in progress. Wait for it, or cancel it.")

    def _launch(self, run_id: str, task: Callable[[Job, Runner, Run, Path], None]) -> None:
        with self._lock:
            self._check_idle()
            path = self.path_of(run_id)
            run = read_manifest(path).run()
            (path / PROBLEM).unlink(missing_ok=True)
            if self._ration and not self._ration.places.acquire(blocking=False):
                raise BadInput("The server is busy with other people's runs. Try again in a few minutes.")
            self.job = Job(run_id, minutes=self._ration.minutes if self._ration else math.inf)
            self._thread = threading.Thread(target=self._work, args=(task, self.job, run, path), daemon=True)
            self._thread.start()

    def _work(self, task: Callable[[Job, Runner, Run, Path], None], job: Job, run: Run, path: Path) -> None:
        problem = ""
        try:
            with local_runner(1 if self._ration else min(usable_cores(), run.games), watch=job.watch) as runner:
                task(job, runner, run, path)
        except Cancelled:
            problem = f"Cancelled after {job.done:,} of {job.total:,} games." if job.total else "Cancelled."
        except (BadInput, Stopped, OSError) as error:
            problem = str(error)
        except Exception as error:
            log.exception("A Workshop run failed.")
            problem = f"It failed: {error!r}."
        if self._ration:
            self._ration.places.release()
        if problem:
            with suppress(BadInput, OSError):
                write_whole(path / PROBLEM, problem.encode(errors="replace"))

    def _home_of(self, run: Run, path: Path) -> str:
        name = study_in(path).name
        return f"{self._home}?{urlencode({'game': run.game.name} | ({'name': name} if name else {}))}"

    def _simulate(self, job: Job, runner: Runner, run: Run, path: Path) -> None:
        from driftdeck.lab.store.writer import open_writer

        if read_manifest(path).driftdeck == __version__:  # another release's bots would play other games
            with open_writer(run, path) as writer:
                job.begin("Playing", run.games, writer.kept)
                writer.finish(runner, job.advance)
        job.begin("Writing the report")
        from driftdeck.lab.analysis.report import report
        from driftdeck.lab.output.pages import report_page

        home = self._home_of(run, path)
        page = report_page(report(path, runner), home=home, replay_link=lambda number: self._link(path.name, number))
        write_whole(path / REPORT, page.encode())

    def _compare(self, job: Job, runner: Runner, run: Run, path: Path) -> None:
        from driftdeck.lab.analysis.compare import compare
        from driftdeck.lab.output.pages import comparison_page

        job.begin("Playing both packs", run.games)
        box, study = run.parts.box, study_in(path)
        usual = bundled_pack(box.name, box.rules_version).content
        earlier = validate(box.content_model, study.against, "The earlier pack") if study.against else usual
        data = compare(runner, replace(run, game=run.parts.with_content(earlier)), run, job.advance).data
        write_whole(path / COMPARISON, comparison_page(data, study.sides, self._home_of(run, path)).encode())

    def _audit(self, job: Job, runner: Runner, run: Run, path: Path) -> None:
        from driftdeck.lab.audit.ranking import audit
        from driftdeck.lab.output.pages import audit_page

        data = audit(runner, run.game, run.seed, run.games, job.advance, job.begin)
        write_whole(path / REPORT, audit_page(data, self._home_of(run, path)).encode())

    def _matchups(self, job: Job, runner: Runner, run: Run, path: Path) -> None:
        from driftdeck.lab.analysis.matchups import matchups
        from driftdeck.lab.output.pages import matchups_page

        job.begin("Playing every pair", run.games)
        page = matchups_page(matchups(runner, run, job.advance), self._home_of(run, path))
        write_whole(path / REPORT, page.encode())
