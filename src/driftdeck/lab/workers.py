"""Pools of worker processes that never outlive the program that started them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import wait


class Pool(ProcessPoolExecutor):
    def __init__(self, workers: int) -> None:
        # Spawned, because forking a program that has threads can deadlock.
        super().__init__(workers, multiprocessing.get_context("spawn"), initializer=_start_worker)

    def stop(self) -> None:
        """Ends the workers now, without waiting for what they are doing."""
        for process in list((self._processes or {}).values()):
            process.terminate()
        # One that died while sending has left half a message, and the reader waits until every writer has closed.
        if self._result_queue is not None:
            self._result_queue._writer.close()  # type: ignore[attr-defined]
        self.shutdown()

    def lost_a_worker(self) -> bool:
        """The pool itself does not notice while it waits for the rest of that worker's message."""
        return bool(wait([process.sentinel for process in list((self._processes or {}).values())], 0))


@contextmanager
def running_pool(workers: int) -> Iterator[Pool]:
    pool = Pool(workers)
    try:
        yield pool
    except BaseException:
        pool.stop()
        raise
    pool.shutdown()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
