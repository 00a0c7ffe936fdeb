"""Lints and type-checks the JavaScript under the current folder's src, but for what biome.json exempts."""

import json
import re
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parent.parent / "node_modules/.bin"


def passes_lint() -> bool:
    return subprocess.run([TOOLS / "biome", "check", "--error-on-warnings", "--no-errors-on-unmatched"]).returncode == 0


def passes_types() -> bool:
    """tsc cannot exempt a file that another imports, so it checks them all, and its findings there are dropped."""
    patterns = json.loads(Path("biome.json").read_text("utf-8"))["files"]["includes"]
    exempt = tuple(pattern.removeprefix("!") + end for pattern in patterns if pattern.startswith("!") for end in "(/")
    done = subprocess.run([TOOLS / "tsc", "--pretty", "false"], stdout=subprocess.PIPE, encoding="utf-8")
    findings = re.findall(r"^\S.*\n(?: .*\n)*", done.stdout, re.MULTILINE)  # "file(line,column): ...", then details
    ours = [finding for finding in findings if not finding.startswith(exempt)]
    print(*ours, sep="", end="")
    return not ours if findings else done.returncode == 0


if __name__ == "__main__":
    sys.exit(0 if all([passes_lint(), passes_types()]) else 1)
