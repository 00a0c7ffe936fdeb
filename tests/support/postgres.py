"""A PostgreSQL of the tests' own, on a free loopback port. Run as a module, it exits with 1 if there is none."""

import itertools
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATIENCE = 60  # seconds
SETTINGS = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", "fsync": "off", "shared_buffers": "16MB"}


def programs():
    """The folder that holds `initdb`, or None. Debian keeps it off the path."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


class Postgres:
    def __enter__(self):
        self._folder = tempfile.mkdtemp(prefix="driftdeck-postgres-")  # pytest's own folders are closed to other users
        self._as = {"cwd": self._folder}
        self._names = (f"tables_{number}" for number in itertools.count())
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, "nobody")
            self._as |= {"user": "nobody", "extra_groups": []}
        line = [programs() / "initdb", "-D", "data", "-U", "tester", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run(line, check=True, stdout=subprocess.DEVNULL, **self._as)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        import psycopg

        settings = [f"--{name}={value}" for name, value in SETTINGS.items()]
        line = [programs() / "postgres", "-D", "data", "-p", str(self._port), *settings]
        self._process = subprocess.Popen(line, stderr=subprocess.DEVNULL, **self._as)
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return self.run("SELECT 1")
            except psycopg.OperationalError:
                if time.monotonic() > deadline or self._process.poll() is not None:
                    raise
                time.sleep(0.05)

    def stop(self):
        self._process.send_signal(2)  # the "fast" shutdown, which does not wait for clients
        self._process.wait(PATIENCE)

    def new_database(self):
        self.run(f"CREATE DATABASE {(name := next(self._names))}")
        return self._url(name)

    def run(self, statement, url=None):
        import psycopg

        with psycopg.connect(url or self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name):
        return f"postgresql://tester@127.0.0.1:{self._port}/{name}"


if __name__ == "__main__":
    sys.exit(0 if programs() else 1)
