"""Another commit of this repository, installed and compiled in `.venv/commits` when it is first asked for."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASE_1 = "3e91c76"


def installed(commit: str) -> Path:
    """The Python that has this commit's Driftdeck."""
    named = ["git", "rev-parse", "--verify", f"{commit}^{{commit}}"]
    commit = subprocess.run(named, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()
    home = ROOT / ".venv" / "commits" / commit
    python = home / "bin" / "python"
    if not (home / "bin" / "driftdeck").exists():
        with tempfile.TemporaryDirectory() as source:
            subprocess.run(["git", "clone", "-q", ROOT, source], check=True)
            subprocess.run(["git", "checkout", "-q", commit], cwd=source, check=True)
            subprocess.run([sys.executable, "-m", "venv", home], check=True)
            subprocess.run([python, "-m", "pip", "install", "-q", "-c", "constraints.txt", "."], cwd=source, check=True)
    return python
