"""`--cluster`, on a scheduler and workers that listen on 127.0.0.1 alone."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest
from distributed import Client

from driftdeck.engine.errors import BadInput
from driftdeck.games import load
from driftdeck.lab.running import cluster, runners
from driftdeck.lab.running.run import Run
from driftdeck.lab.store.writer import open_writer

pytestmark = pytest.mark.slow

LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


@contextmanager
def dask(*arguments, folder):
    line = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
    environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)}
    with subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


def address_in(path):
    deadline = time.monotonic() + 120
    while not (path.exists() and path.read_text().rstrip().endswith("}")):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return json.loads(path.read_text())["address"]


def test_a_cluster_plays_the_same_games_though_it_loses_a_worker(cli, pack, tmp_path, monkeypatch):
    arguments = f"simulate planet-plunder --games 1500 --seed 9 --json --pack {pack('mine', 'target = 7')}"
    alone = cli(arguments).json
    monkeypatch.setattr(runners, "BATCH_SECONDS", 0.01)

    with ExitStack() as stack:
        stack.enter_context(dask("scheduler", "--port", 0, "--scheduler-file", tmp_path / "at.json", folder=tmp_path))
        address = address_in(tmp_path / "at.json")
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "FIRST_WORKER_SECONDS", 0.1)
            assert "has no workers" in cli(arguments, "--cluster", address, status=2).err
        worker = ("worker", address, "--nthreads", 1, "--no-nanny")
        doomed, _ = (stack.enter_context(dask(*worker, folder=tmp_path)) for _ in range(2))
        client = stack.enter_context(Client(address, set_as_default=False))
        client.wait_for_workers(2, timeout=120)

        played = []

        def lose_a_worker(games):
            played.append(games)
            if sum(played) > 300 and doomed.poll() is None:
                doomed.kill()
                doomed.wait()

        run = Run(load("planet-plunder", pack="mine"), ["greedy"] * 4, 1500, 9)
        with cluster.connect(address) as runner, open_writer(run, tmp_path / "run") as writer:
            assert runner.size() == 2
            assert f"{writer.finish(runner, lose_a_worker).digest:016x}" == alone["digest"]
        assert len(client.nthreads()) == 1
        assert cli(arguments, "--cluster", address).json == alone
        audit = "audit spaceshipped --games 8 --seed 1 --json"
        assert cli(audit, "--cluster", address).json == cli(audit).json

        with cluster.connect(address) as runner:  # as if a worker of another version joined late
            client.run(exec, "import driftdeck; driftdeck.__version__ = '0.0.1'", {})
            with pytest.raises(BadInput, match=r"A worker has Driftdeck '0\.0\.1'"):
                list(runner.share(Run.count, [run], [range(1)]))
        assert (
            "has Driftdeck '0.0.1', and this run needs" in cli(arguments, "--out no --cluster", address, status=2).err
        )
        assert not (tmp_path / "no").exists()


def test_a_scheduler_that_is_not_there_is_named(cli, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # and does not listen
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"

        assert (
            f"No Dask scheduler answers at '{address}'" in cli("simulate spaceshipped --cluster", address, status=2).err
        )
        assert "not both" in cli("simulate spaceshipped --workers 2 --cluster", address, status=2).err


def test_a_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)

    assert "driftdeck[cluster]" in cli("simulate spaceshipped --cluster tcp://127.0.0.1:1", status=2).err
