"""The Workshop's runs: a folder each, and one job at a time, in the background."""

import logging
import re
import secrets
import shutil
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from driftdeck.engine.errors import BadInput, Stopped, file_errors
from driftdeck.games import bundled_pack
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Runner, local_runner
from driftdeck.lab.store.manifest import FILE, Manifest, read_manifest
from driftdeck.system.files import write_whole
from driftdeck.system.workers import usable_cores

log = logging.getLogger(__name__)

RUN_ID = re.compile(r"[0-9a-f]{16}")
REPORT, COMPARISON = "report.html", "comparison.html"


class Cancelled(Exception):
    pass


@dataclass
class Job:
    """`total` is 0 in a stage that has no count. `problem` says why it ended early."""

    run_id: str
    stage: str = "Starting"
    done: int = 0
    total: int = 0
    problem: str = ""
    cancelled: threading.Event = field(default_factory=threading.Event)

    def begin(self, stage: str, total: int = 0, done: int = 0) -> None:
        self.watch()
        self.stage, self.total, self.done = stage, total, done

    def advance(self, games: int) -> None:
        self.done += games

    def watch(self) -> None:
        if self.cancelled.is_set():
            raise Cancelled


class Workshop:
    """`link` gives the address at which a run's game is replayed, and `home` is that of the Workshop."""

    def __init__(self, folder: Path, home: str, link: Callable[[str, int], str]) -> None:
        self.folder = folder
        self.job: Job | None = None  # the latest
        self._home, self._link = home, link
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

    def start(self, run: Run) -> None:
        from driftdeck.lab.store.writer import open_writer

        with self._lock:
            self._check_idle()
            run_id = secrets.token_hex(8)
            with open_writer(run, self.folder / run_id):
                pass
            self.resume(run_id)

    def resume(self, run_id: str) -> None:
        self._launch(run_id, self._simulate)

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
            self.job = Job(run_id)
            self._thread = threading.Thread(target=self._work, args=(task, self.job, run, path), daemon=True)
            self._thread.start()

    def _work(self, task: Callable[[Job, Runner, Run, Path], None], job: Job, run: Run, path: Path) -> None:
        try:
            with local_runner(min(usable_cores(), run.games), watch=job.watch) as runner:
                task(job, runner, run, path)
        except Cancelled:
            job.problem = f"Cancelled after {job.done:,} of {job.total:,} games." if job.total else "Cancelled."
        except (BadInput, Stopped, OSError) as error:
            job.problem = str(error)
        except Exception as error:
            log.exception("A Workshop run failed.")
            job.problem = f"It failed: {error!r}."

    def _simulate(self, job: Job, runner: Runner, run: Run, path: Path) -> None:
        from driftdeck.lab.store.writer import open_writer

        with open_writer(run, path) as writer:
            job.begin("Playing", run.games, writer.kept)
            writer.finish(runner, job.advance)
        job.begin("Writing the report")
        from driftdeck.lab.analysis.report import report
        from driftdeck.lab.output.pages import report_page

        home = f"{self._home}?game={run.game.name}"
        page = report_page(report(path, runner), home=home, replay_link=lambda number: self._link(path.name, number))
        write_whole(path / REPORT, page.encode())

    def _compare(self, job: Job, runner: Runner, run: Run, path: Path) -> None:
        from driftdeck.lab.analysis.compare import compare
        from driftdeck.lab.output.pages import comparison_page

        job.begin("Playing both packs", run.games)
        game = run.game
        content = bundled_pack(game.name, game.rules_version).content
        bundled = replace(run, game=run.parts.with_content(content))
        data = compare(runner, bundled, run, job.advance).data
        page = comparison_page(data, ("the bundled pack", "yours"), home=f"{self._home}?game={game.name}")
        write_whole(path / COMPARISON, page.encode())
