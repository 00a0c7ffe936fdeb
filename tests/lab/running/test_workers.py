"""A worker that dies halfway through sending a batch leaves half a message, on which a plain pool waits for ever."""

import subprocess
import sys

import pytest

from tests.support.playing import ROOT

pytestmark = pytest.mark.slow

SCRIPT = """
from driftdeck.engine.errors import Stopped
from driftdeck.lab.running.runners import local_runner
from tests.lab.running.test_workers import die_mid_message
try:
    with local_runner(2) as runner:
        list(runner.share(die_mid_message, [None], [range(1)]))
except Stopped as cause:
    print(cause)
"""


def die_mid_message(run, numbers):
    import gc
    import os

    from pebble.pool.channel import WorkerChannel

    (results,) = (each for each in gc.get_objects() if isinstance(each, WorkerChannel))
    os.write(results.writer.fileno(), (1000).to_bytes(4, "big") + b"half")
    os._exit(1)


@pytest.mark.skipif(sys.platform == "win32", reason="its pipes carry whole messages")
def test_the_run_stops_and_does_not_hang():
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True, timeout=120)

    assert "A worker process was killed" in done.stdout
