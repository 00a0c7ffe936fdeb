"""Makes .venv, and installs the libraries and the `driftdeck` command in it. Each step is skipped if up to date."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from processes import locked, tethered

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
SITE = Path(sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))
LOCK = VENV / "set-up.lock"
CONSTRAINTS = ROOT / "constraints.txt"
HOOK = Path(__file__).with_name("_driftdeck_copy.py")
PIP = (BIN / "python", "-m", "pip", "--disable-pip-version-check")


def say(message: str) -> None:
    sys.stderr.write(f"{message}\n")  # in one piece, because the build may speak at the same time


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _run(*command: str | Path, advice: str) -> None:
    with tethered(*command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace") as process:
        said = process.stdout.read()
        if process.wait():
            sys.exit(f"{said}\n{advice}")


def _install(*arguments: str | Path) -> None:
    # Python caches the bytecode of what it imports, which is a small part of the libraries.
    _run(*PIP, "install", "--no-compile", *arguments, advice="pip failed, as it says above.")


def _when_changed(name: str, inputs: object, message: str, step: Callable[[], None]) -> None:
    stamp = VENV / f"{name}.stamp"
    with locked(LOCK):
        if not stamp.exists() or stamp.read_text() != digest(inputs):
            say(message)
            stamp.unlink(missing_ok=True)
            step()
            stamp.write_text(digest(inputs))


def _create_venv() -> None:
    for path in set(VENV.iterdir()) - {LOCK}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    advice = "Python cannot create a virtual environment. On Debian or Ubuntu, install python3-venv."
    _run(sys.executable, "-m", "venv", VENV, advice=advice)


def _install_libraries(packages: list[str]) -> None:
    for about in SITE.glob("*.dist-info"):
        if not (about / "INSTALLER").exists():  # pip was stopped in the middle of this one, and would take it for whole
            shutil.rmtree(about)
    _install("--constraint", CONSTRAINTS, *packages)


def _install_command(version: str, project: dict) -> None:
    """Installs a Driftdeck that has its command and its metadata, and the hook in place of its code."""
    about = [f"Name: driftdeck\nVersion: {version}", *(f"Requires-Dist: {each}" for each in project["dependencies"])]
    for extra, packages in project["optional-dependencies"].items():
        about += [f"Provides-Extra: {extra}", *(f"Requires-Dist: {each}; extra == '{extra}'" for each in packages)]
    info = f"driftdeck-{version}.dist-info"
    files = {
        HOOK.name: HOOK.read_text("utf-8"),
        "driftdeck.pth": f"import {HOOK.stem}\n",
        f"{info}/METADATA": "\n".join(["Metadata-Version: 2.1", *about, ""]),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": f"[console_scripts]\ndriftdeck = {project['scripts']['driftdeck']}\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{info}/RECORD"])
    wheel = VENV / f"driftdeck-{version}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    _install("--no-deps", "--no-index", "--force-reinstall", wheel)
    wheel.unlink()


def _settings() -> dict:
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def _libraries(name: str, packages: list[str]) -> None:
    message = f"Installing the libraries needed to {name} ..."
    _when_changed(name, (packages, CONSTRAINTS.read_bytes()), message, partial(_install_libraries, packages))


def prepare_to_run() -> None:
    project = _settings()["project"]
    _when_changed("venv", (VENV, sys.version), "Creating .venv ...", _create_venv)
    _libraries("run", project["dependencies"])
    if (SITE / "driftdeck").exists():  # installed by hand, it would hide every edit
        (VENV / "command.stamp").unlink(missing_ok=True)
    version = re.search(r'__version__ = "(.+)"', (ROOT / "src/driftdeck/__init__.py").read_text("utf-8"))[1]
    inputs = version, project, HOOK.read_bytes()
    _when_changed("command", inputs, "Installing Driftdeck ...", partial(_install_command, version, project))


def add_groups(groups: list[str]) -> None:
    """A dependency group of pyproject.toml comes with every extra."""
    settings = _settings()
    extras = [package for extra in settings["project"]["optional-dependencies"].values() for package in extra]
    for name in groups:
        _libraries(name, settings["dependency-groups"][name] + extras)
