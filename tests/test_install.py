"""Installs outside the checkout, as a user would."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import venv
from importlib.metadata import distribution
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement

import driftdeck
from tests.support.playing import ROOT

pytestmark = pytest.mark.slow

CLEAN = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "DRIFTDECK_PURE")}
CLEAN["PIP_COMPILE"] = "false"  # unlike --no-compile, this reaches the environment that pip builds in


def run(*line, cwd, env=CLEAN, typed=""):
    done = subprocess.run(line, cwd=cwd, env=env, input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def git_url(folder):
    """A repository of what a commit of the working tree would hold."""
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Copy", cwd=folder)
    return f"git+{folder.as_uri()}"


def lend(requirements, site, extras=("",)):
    """Links these libraries of our own environment into another, with all that they require and no more.

    Unpacking them again, and compiling what is imported of them, would take most of this test's time.
    """
    for wanted in map(Requirement, requirements):
        if wanted.marker is None or any(wanted.marker.evaluate({"extra": extra}) for extra in extras):
            library = distribution(wanted.name)
            for top in set(re.findall(r"^[^/,]+", library.read_text("RECORD"), re.MULTILINE)) - {"..", "__pycache__"}:
                if not (site / top).exists():
                    (site / top).symlink_to(library.locate_file(top))
            lend(library.requires or [], site, ("", *wanted.extras))


def test_it_installs_from_git_with_no_compiler_and_then_plays_compiled(tmp_path):
    """The environment has only the libraries that Driftdeck declares, and pip checks that they are enough.

    Git must give every file of the package. The native files are from the wheel that scripts/test had pip compile.
    """
    venv.create(tmp_path / "env")
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    lend(declared, *tmp_path.glob("env/lib/*/site-packages"))
    install = [sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python", "install"]
    source = git_url(tmp_path / "repository")
    run(*install, source, cwd=tmp_path, env=CLEAN | {"CC": "/no/compiler"})
    (package,) = tmp_path.glob("env/lib/*/site-packages/driftdeck")
    assert files_in(package) == files_in(tmp_path / "repository/src/driftdeck")
    check_that_it_plays(tmp_path, "pure Python")

    built = Path(driftdeck.__file__).parent
    for path in list(built.rglob("*.so")) or pytest.skip("There is no compiled wheel: scripts/test builds it"):
        shutil.copy(path, package / path.relative_to(built))
    check_that_it_plays(tmp_path, "compiled")


def files_in(package):
    return {path.relative_to(package) for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc"}


def check_that_it_plays(tmp_path, build):
    program = tmp_path / "env/bin/driftdeck"
    assert run(program, "--version", cwd=tmp_path).endswith(f", {build}\n")
    (tmp_path / "game.json").unlink(missing_ok=True)
    seats = ["--seats", "human,greedy,random", "--save", "game.json"]
    assert "Secret planet" in run(program, "play", "planet-plunder", *seats, cwd=tmp_path, typed="2\n1\n" * 2000)

    line = [program, "serve", "--port", "0", "--db", "sqlite:///tables.db"]
    with subprocess.Popen(line, cwd=tmp_path, env=CLEAN, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
                for name in driftdeck.game_names():
                    seats = [{"kind": "human"}] * driftdeck.load(name).players
                    page = http.get(http.post("/tables", json={"game": name, "seats": seats}).json()["url"]).text
                    assets = re.findall(r'"(/static/[^"]+)"', page)
                    assert {http.get(asset).status_code for asset in assets} == {200}
        finally:
            process.terminate()
