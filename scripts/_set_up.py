"""Brings .venv up to date with the checkout, and prints the folder of its programs.

Arguments name dependency groups of pyproject.toml, which come with every extra.
Each step is skipped while its inputs are unchanged. Driftdeck is built while the libraries are installed.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
WHEELS = VENV / "wheels"
CONSTRAINTS = ROOT / "constraints.txt"
BUILD_FILES = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
LEFTOVERS = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "*.pyd")
# Python caches the bytecode of what it imports, which is a small part of the libraries, unless it is told not to.
BYTECODE = "--compile" if sys.dont_write_bytecode else "--no-compile"


def run(*command: str | Path, advice: str) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}\n{advice}")


def pip(*arguments: str | Path) -> None:
    run(BIN / "python", "-m", "pip", "--disable-pip-version-check", *arguments, advice="pip failed, as it says above.")


def when_changed(name: str, inputs: bytes, message: str, step: Callable[[], None]) -> None:
    stamp, digest = VENV / f"{name}.stamp", hashlib.sha256(inputs).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        sys.stderr.write(f"{message}\n")  # in one piece, because two steps may start at once
        stamp.unlink(missing_ok=True)
        step()
        stamp.write_text(digest)


def create_venv() -> None:
    advice = "Python cannot create a virtual environment. On Debian or Ubuntu, install python3-venv."
    run(sys.executable, "-m", "venv", "--clear", VENV, advice=advice)


def source_bytes() -> bytes:
    files = [ROOT / "pyproject.toml", ROOT / "setup.py"]
    files += sorted(path for path in (ROOT / "src/driftdeck").rglob("*") if "__pycache__" not in path.parts)
    return b"".join(bytes(path) + path.read_bytes() for path in files if path.is_file())


def build_wheel() -> None:
    """Builds from a copy, so that nothing left by an earlier build reaches the wheel."""
    shutil.rmtree(WHEELS, ignore_errors=True)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "src", Path(folder, "src"), ignore=LEFTOVERS)
        for name in BUILD_FILES:
            shutil.copy(ROOT / name, folder)
        pip("wheel", "--no-deps", "--wheel-dir", WHEELS, folder)


def install_wheel() -> None:
    (wheel,) = WHEELS.glob("*.whl")
    pip("install", "--no-deps", "--force-reinstall", wheel)
    if wheel.name.endswith("-any.whl"):
        print("Installed as pure Python, which is slower. With a C compiler, delete .venv and rerun.", file=sys.stderr)


def install_libraries(groups: list[str]) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    extras = [package for extra in project["project"]["optional-dependencies"].values() for package in extra]
    wanted = {"run": project["project"]["dependencies"]}
    wanted |= {name: project["dependency-groups"][name] + extras for name in groups}
    for name, packages in wanted.items():
        when_changed(
            name,
            repr(packages).encode() + CONSTRAINTS.read_bytes(),
            f"Installing the libraries needed to {name} ...",
            lambda packages=packages: pip("install", BYTECODE, "--constraint", CONSTRAINTS, *packages),
        )


def main(groups: list[str], meanwhile: str | None, libraries_only: bool) -> None:
    when_changed("venv", f"{VENV} {sys.version}".encode(), "Creating .venv ...", create_venv)
    if libraries_only:
        install_libraries(groups)
        print(BIN)
        return
    inputs = source_bytes() + os.environ.get("DRIFTDECK_PURE", "").encode()
    with ThreadPoolExecutor() as pool:
        building = pool.submit(when_changed, "wheel", inputs, "Building Driftdeck, in a few minutes ...", build_wheel)
        install_libraries(groups)
        status = meanwhile and subprocess.run(["bash", meanwhile, BIN], stdout=sys.stderr).returncode
        building.result()
    when_changed("driftdeck", inputs, "Installing Driftdeck ...", install_wheel)
    if status:
        sys.exit(status)
    print(BIN)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*")
    parser.add_argument("--meanwhile", help="a script to run during the build, with the programs' folder as argument")
    parser.add_argument("--libraries-only", action="store_true", help="neither build Driftdeck nor wait for a build")
    main(**vars(parser.parse_args()))
