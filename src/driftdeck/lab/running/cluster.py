"""A dask.distributed cluster as a runner. Workers are sent ranges of game numbers, and each run as JSON."""

import asyncio
import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import driftdeck
from driftdeck.engine.errors import BadInput, Stopped, quote
from driftdeck.lab.running.run import Run, RunSpec
from driftdeck.lab.running.runners import ParallelRunner, T, Work, run_batch

CONNECT_SECONDS = 5
FIRST_WORKER_SECONDS = 10
DESERTED_SECONDS = 60  # how long a run waits, once its last worker has gone, for another
RECOUNT_SECONDS = 2


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._threads = 0
        self._counted = self._last_had_workers = time.monotonic()
        self._count_threads()

    def size(self) -> int:
        return max(1, self._threads)

    def submit(self, work: Work[T], runs: Sequence[Run], numbers: range) -> Future[Any]:
        specs = [RunSpec.of(run).model_dump_json() for run in runs]
        future: Future[Any] = self._executor.submit(
            play_on_worker, driftdeck.__version__, work, specs, numbers.start, numbers.stop
        )
        return future

    def watch(self) -> None:
        if self._client.status != "running":
            raise CancelledError
        if time.monotonic() > self._counted + RECOUNT_SECONDS:
            self._count_threads()
        if time.monotonic() > self._last_had_workers + DESERTED_SECONDS:
            raise Stopped(f"The cluster has had no worker for {DESERTED_SECONDS} seconds.")

    def _count_threads(self) -> None:
        self._threads = sum(self._client.nthreads().values())
        self._counted = time.monotonic()
        if self._threads:
            self._last_had_workers = self._counted


@contextmanager
def connect(address: str) -> Iterator[ParallelRunner]:
    try:
        import distributed
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise BadInput("--cluster needs Dask. Install it with: pip install 'driftdeck[cluster]'") from None

    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    dask: Any = distributed
    try:
        if not address.strip():  # with no address, Dask would start a cluster of its own
            raise ValueError
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, OverflowError):
        raise BadInput(f"No Dask scheduler answers at {quote(address)}. Give it as tcp://HOST:PORT.") from None
    try:
        _check_workers(client, address)
        cluster = Cluster(client)
        yield ParallelRunner(cluster.size, cluster.submit, cluster.watch)
    except dask.KilledWorker:
        raise Stopped("One batch of games killed several of the cluster's workers in turn.") from None
    except (CancelledError, asyncio.CancelledError, CommClosedError):
        raise Stopped("The cluster's scheduler has gone.") from None
    finally:
        client.close()


def play_on_worker(version: str, work: Work[T], specs: list[str], start: int, stop: int) -> tuple[list[T], int, float]:
    """Checks the version again, for a worker that joined late."""
    if version != driftdeck.__version__:
        raise BadInput(_mismatch("A worker", driftdeck.__version__, version))
    return run_batch(work, [_run_of(spec) for spec in specs], range(start, stop))


def _run_of(text: str) -> Run:
    """Each batch has rules of its own, since a worker may have several threads."""
    try:
        return RunSpec.model_validate_json(text).run()
    except BadInput as error:
        raise BadInput(f"A worker cannot play this run: {error}") from None


def _check_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
    except TimeoutError:
        raise BadInput(f"The cluster at {quote(address)} has no workers. Start one with: dask worker ADDRESS") from None
    # A lambda travels as code, so it needs nothing of this module at the other end.
    for worker, answer in client.run(lambda: import_module("driftdeck").__version__, on_error="return").items():
        if answer != driftdeck.__version__:
            theirs = answer if isinstance(answer, str) else None
            raise BadInput(_mismatch(f"The worker at {worker}", theirs, driftdeck.__version__))


def _mismatch(worker: str, theirs: str | None, ours: str) -> str:
    has = "no Driftdeck" if theirs is None else f"Driftdeck {quote(theirs)}"
    return f"{worker} has {has}, and this run needs {ours}. Install that version on every worker."
