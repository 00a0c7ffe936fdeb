"""A PostgreSQL of the tests' own, on a free loopback port. Run as a module, it exits with 1 if there is none."""

import itertools
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 60  # seconds
SETTINGS = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", "fsync": "off", "shared_buffers": "16MB"}
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


def programs():
    """The folder that holds `initdb`, or None. Debian keeps it off the path."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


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
        self._port = free_port()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = [f"--{name}={value}" for name, value in SETTINGS.items()]
        line = [programs() / "postgres", "-D", "data", "-p", str(self._port), *settings]
        self._process = subprocess.Popen(line, stderr=subprocess.DEVNULL, **self._as)
        self._wait_for(self._process)

    @contextmanager
    def pooled(self, mode):
        """The address of a new database, behind a PgBouncer."""
        port, settings = free_port(), Path(self._folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port} user=tester\n[pgbouncer]\npool_mode = {mode}\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        )
        url = self.new_database().replace(f":{self._port}/", f":{port}/")
        with subprocess.Popen([PGBOUNCER, "-q", settings], **self._as) as process:
            try:
                self._wait_for(process, url)
                yield url
            finally:
                process.kill()

    def _wait_for(self, process, url=None):
        import psycopg

        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return self.run("SELECT 1", url)
            except psycopg.OperationalError:
                if time.monotonic() > deadline or process.poll() is not None:
                    raise
                time.sleep(0.05)

    def stop(self):
        self._process.send_signal(2)  # the "fast" shutdown, which does not wait for clients
        self._process.wait(PATIENCE)

    def new_database(self, encoding="UTF8"):
        self.run(f"CREATE DATABASE {(name := next(self._names))} ENCODING {encoding} TEMPLATE template0")
        return self._url(name)

    def run(self, statement, url=None):
        import psycopg

        with psycopg.connect(url or self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name):
        return f"postgresql://tester@127.0.0.1:{self._port}/{name}"


if __name__ == "__main__":
    sys.exit(0 if programs() else 1)
