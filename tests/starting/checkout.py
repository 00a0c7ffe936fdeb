"""The real scripts, in a checkout whose Driftdeck is three small modules."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import psutil

from tests.support.playing import ROOT

PATIENCE = 120
OURS = ("PYTHONPATH", "DRIFTDECK_PURE", "MYPYC_OPT_LEVEL", "CC", "CFLAGS", "PYTHON")
CLEAN = {name: value for name, value in os.environ.items() if name not in OURS}
CLEAN |= {"PIP_COMPILE": "false", "MYPYC_OPT_LEVEL": "0"}
PROJECT = """
[project]
name = "driftdeck"
version = "1"
dependencies = ["pip"]
optional-dependencies = {}
scripts = { driftdeck = "driftdeck.cli:main" }
"""
FAST = """# compiled
from driftdeck.slow import word


class Counter:
    def __init__(self) -> None:
        self.count = 1


def words() -> str:
    return word() + " " + str(Counter().count)
"""
# It reports when it starts, and again, from a new process, for each line that it is sent.
CLI = """
import json, os, subprocess, sys
from pathlib import Path

def main():
    from driftdeck import fast
    here = Path(__file__).parent
    native = sorted(path.name.split(".")[0] for path in here.glob("*.so"))
    facts = {"words": fast.words(), "native": native, "file": fast.__file__, "style": (here / "a.css").read_text()}
    print(json.dumps(facts | {"build": os.environ.get("DRIFTDECK_BUILD")}), flush=True)
    for _ in sys.stdin:
        subprocess.run([sys.argv[0]], stdin=subprocess.DEVNULL)
"""
# In place of setup.py and a compiler. It counts its runs, and waits in a process of its own while `hold` exists.
BACKEND = """
import os, subprocess, sys, zipfile

def build_wheel(folder, *_, **__):
    print("driftdeck: compiling the C")
    subprocess.run(["sh", "-c", 'cd "$CHECKOUT"; echo $$ >>compiles; while [ -e hold ]; do sleep 0.1; done'])
    if "-Wnew" in os.environ.get("CFLAGS", ""):
        sys.exit("native.c:1:1: error: a new warning [-Werror=new]")
    with zipfile.ZipFile(f"{folder}/driftdeck-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("driftdeck/native.so", "")
        wheel.writestr("driftdeck-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: driftdeck\\nVersion: 1\\n")
        wheel.writestr("driftdeck-1.dist-info/WHEEL", "Wheel-Version: 1.0\\n")
    return "driftdeck-1-py3-none-any.whl"
"""
# At the lowest priority, a build would wait for all the other tests.
NICE = '#!/bin/sh\nexport NICE="$1 $2"\nshift 2\nexec "$@"\n'
PRETENDED_BUILD = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["src/driftdeck"]\n'
REAL_BUILD = (ROOT / "pyproject.toml").read_text("utf-8").partition("[project]")[0]


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


class Checkout:
    def __init__(self, root):
        self.root = root
        self.package = root / "src/driftdeck"
        self.variables = CLEAN | {"CHECKOUT": str(root), "PATH": f"{root}{os.pathsep}{os.environ['PATH']}"}
        (root / "nice").write_text(NICE)
        (root / "nice").chmod(0o755)
        shutil.copytree(ROOT / "scripts", root / "scripts")

    def reset(self):
        """All but .venv itself, which takes seconds to make."""
        for name in ("src", "build", ".venv/builds", ".venv/copies"):
            shutil.rmtree(self.root / name, ignore_errors=True)
        self.package.mkdir(parents=True)
        modules = {"__init__": '__version__ = "1"', "slow": "def word() -> str:\n    return 'one'\n"}
        for name, code in (modules | {"fast": FAST, "cli": CLI, "backend": BACKEND}).items():
            (self.package / f"{name}.py").write_text(code)
        (self.package / "a.css").write_text("red")
        for name in ("README.md", "LICENSE", "constraints.txt", "compiles"):
            (self.root / name).write_text("")
        shutil.copy(ROOT / "setup.py", self.root)
        (self.root / "pyproject.toml").write_text(PRETENDED_BUILD + PROJECT)
        (self.root / "hold").unlink(missing_ok=True)

    def build_for_real(self):
        (self.root / "pyproject.toml").write_text(
            f'{REAL_BUILD}{PROJECT}[tool.setuptools.package-data]\n"*" = ["*.css"]\n'
        )

    def edit(self, name, old, new):
        path = self.package / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def compiles(self):
        """The process of each run of the pretended compiler."""
        return [int(line) for line in (self.root / "compiles").read_text().split()]

    @contextmanager
    def running(self, *arguments, **variables):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        line = [self.root / "scripts/run", *arguments]
        with psutil.Popen(line, env=self.variables | variables, text=True, **pipes) as process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    process.kill()

    def run(self, *arguments, **variables):
        """The program's report, with all that was said on the way."""
        with self.running(*arguments, **variables) as process:
            report, said = process.communicate(timeout=PATIENCE)
        assert process.wait() == 0, said
        return json.loads(report) | {"said": said}

    def set_up(self, *arguments, **variables):
        script = 'set -e; source scripts/_common.sh; set_up "$@"; "$bin/driftdeck" </dev/null'
        line = ["bash", "-c", script, "bash", *arguments]
        return subprocess.run(line, cwd=self.root, env=self.variables | variables, capture_output=True, text=True)


def report_of(process, again=False):
    if again:
        print(file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())
