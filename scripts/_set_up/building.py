"""Compiles the engine, and keeps each build under a key made of all that it depends on.

As a program, this builds the copy that its argument names.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from pathlib import Path

from copies import NATIVE, Source, discard, newest_first, read_source, write_source
from environment import BIN, LOCK, PIP, VENV, digest, say
from processes import locked, tethered, try_to_lock

BUILDS = VENV / "builds"
WORK = VENV / "building"
BUILDS_KEPT = 4
MARKER = re.compile(rb"# compiled\r?\n")
FINAL = re.compile(rb"^.*: *(?:typing\.)?Final\b.*", re.MULTILINE)  # mypyc copies these out of uncompiled modules too
FLAGS = {"MYPYC_OPT_LEVEL": "3", "CC": "", "CFLAGS": "", "CPPFLAGS": "", "LDFLAGS": ""}
# The log has a line "driftdeck: STEP" as each begins. setup.py writes the middle two.
STEPS = FETCHING, TRANSLATING, COMPILING, CHECKING = (
    "fetching the build's tools",
    "translating to C",
    "compiling the C",
    "checking the build",
)
IMPORT_ALL = "import importlib, sys; [importlib.import_module(name) for name in sys.argv[1:]]"
LINES_OF_A_REASON = 8


def compiler() -> str | None:
    command = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl"
    return shutil.which(command.split()[0])


class Build:
    """The native files for one source. It is ready, or it has failed, or it is still to be done."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._modules = {name: code for name, code in source.items() if name.endswith(".py")}
        self._compiled = {name: code for name, code in self._modules.items() if MARKER.match(code)}
        key = digest(
            self._compiled,
            [line for code in self._modules.values() for line in FINAL.findall(code)],
            source["setup.py"],
            tomllib.loads(source["pyproject.toml"].decode())["build-system"],
            (sys.version, sysconfig.get_platform()),
            {name: os.environ.get(name, usual) for name, usual in FLAGS.items()},
        )
        self.folder = BUILDS / key
        self.log = BUILDS / f"{key}.log"
        self.failure = BUILDS / f"{key}.failed"

    @property
    def ready(self) -> bool:
        return self.folder.exists()

    @property
    def failed(self) -> bool:
        return self.failure.exists() and self.failure.read_text() == self._suspects()

    @property
    def step(self) -> str:
        said = self._said()
        return next((step for step in reversed(STEPS) if f"driftdeck: {step}" in said), FETCHING)

    def start(self, copy: Path, gently: bool) -> subprocess.Popen:
        self.failure.unlink(missing_ok=True)
        return tethered(sys.executable, __file__, copy, gently=gently, stdout=subprocess.DEVNULL)

    def make(self) -> None:
        """If another process is making it, waits, and takes over only if that one is stopped."""
        work = WORK / self.folder.name
        with locked(work.with_suffix(".lock")):
            if self.ready or self.failed:
                return
            BUILDS.mkdir(exist_ok=True)
            shutil.rmtree(work, ignore_errors=True)
            try:
                self._compile(work)
            except Exception as error:  # whatever the cause, plain Python still works
                say(
                    f"Driftdeck could not be compiled, so it runs as plain Python, which is slower.\n{self._why(error)}"
                )
                self.failure.write_text(self._suspects())
            finally:
                shutil.rmtree(work, ignore_errors=True)

    def _compile(self, work: Path) -> None:
        self.log.write_text("")
        write_source(self.source, work)
        (work / "tmp").mkdir()
        variables = os.environ | {"DRIFTDECK_MUST_COMPILE": "1", "TMPDIR": str(work / "tmp"), "PYTHONUNBUFFERED": "1"}
        variables.pop("PYTHONPATH", None)

        def run(step: str, *command: str | Path) -> None:
            with self.log.open("a") as log:
                print(f"driftdeck: {step}", file=log, flush=True)
                subprocess.run(command, cwd=work / "src", env=variables, stdout=log, stderr=log, check=True)

        run(FETCHING, *PIP, "wheel", "--verbose", "--no-deps", "--wheel-dir", work, work)
        with zipfile.ZipFile(next(work.glob("*.whl"))) as wheel:
            for folder in ("src", "native"):
                wheel.extractall(work / folder, [name for name in wheel.namelist() if name.endswith(NATIVE)])
        names = [".".join(Path(name).with_suffix("").parts[1:]) for name in self._compiled]
        run(CHECKING, BIN / "python", "-c", IMPORT_ALL, *names)
        (work / "native").rename(self.folder)

    def _said(self) -> str:
        return self.log.read_text("utf-8", "replace") if self.log.exists() else ""

    def _why(self, error: Exception) -> str:
        lines = self._said().partition("error: subprocess-exited-with-error")[0].splitlines()
        errors = [line for line in lines if re.search(r"error\b.*:", line, re.IGNORECASE) and " -o " not in line]
        reason = errors[:LINES_OF_A_REASON] or lines[-LINES_OF_A_REASON:]
        if not isinstance(error, subprocess.CalledProcessError):
            reason = [repr(error)]
        quoted = "".join(f"    {line.strip()}\n" for line in dict.fromkeys(reason))
        return f"{quoted}The whole log is {self.log}. Delete it to try again."

    def _suspects(self) -> str:
        """What may have caused a failure, besides the key. A change to it is worth another try."""
        program = compiler()
        modules = self._modules if self.step in (TRANSLATING, CHECKING) else None
        return digest(program and (program, Path(program).stat().st_mtime), modules, self.log.exists())


def clear_old(current: Build) -> None:
    """Copies have native files of their own, so no program is using these."""
    with locked(LOCK):
        if current.ready:
            os.utime(current.folder)
            for old in newest_first(BUILDS)[BUILDS_KEPT:]:
                discard(old)
        for log in sorted(BUILDS.glob("*.log"), key=os.path.getmtime, reverse=True)[BUILDS_KEPT:]:
            if log != current.log:
                log.unlink()
                log.with_suffix(".failed").unlink(missing_ok=True)
        for lock in WORK.glob("*.lock"):
            with lock.open("a") as file:
                if lock.stem != current.folder.name and try_to_lock(file.fileno()):
                    shutil.rmtree(lock.with_suffix(""), ignore_errors=True)  # left by a power cut


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that it tidies up
    Build(read_source(Path(sys.argv[1]))).make()
