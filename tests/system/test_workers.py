"""The pool of worker processes that the lab and the tables share."""

import asyncio
import os
import sys
import time

import psutil
import pytest

from driftdeck.system.workers import WorkerLost, WorkerPool
from tests.support.party import eventually
from tests.support.serving import PATIENCE


@pytest.fixture
def pool():
    with WorkerPool(2) as pool:
        yield pool


def worker_of(pool):
    return asyncio.run(pool.run(PATIENCE, os.getpid))


def test_jobs_in_turn_share_one_other_process_and_raise_their_own_errors(pool):
    first = worker_of(pool)
    with pytest.raises(ValueError, match="invalid literal"):
        pool.submit(int, "x").result()

    assert worker_of(pool) == first != os.getpid()


def test_a_job_that_overruns_is_ended(pool):
    first = worker_of(pool)
    with pytest.raises(TimeoutError):
        asyncio.run(pool.run(0.1, time.sleep, 600))

    assert not psutil.pid_exists(first)
    assert worker_of(pool) != first


def test_a_worker_that_dies_is_replaced_whether_busy_or_idle(pool):
    with pytest.raises(WorkerLost):
        pool.submit(os._exit, 1).result()
    idle = worker_of(pool)
    psutil.Process(idle).kill()
    eventually(lambda: not pool._idle[-1].active)

    assert worker_of(pool) != idle


def test_closing_ends_a_busy_worker(pool):
    worker, job = worker_of(pool), pool.submit(time.sleep, 600)
    eventually(job.running)
    pool.close()

    assert isinstance(job.exception(), WorkerLost)
    assert not psutil.pid_exists(worker)


def test_a_pool_may_be_larger_than_the_61_of_python_s_own_on_windows(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        pool = WorkerPool(64)

    with pool:
        assert pool.submit(os.getpid).result() != os.getpid()
