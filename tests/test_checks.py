"""The project's own checks catch what they should."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.playing import ROOT

GOOD = """import { on } from "/static/common.js";
import { twice } from "/static/vendor/library.js";

/** @param {number} n */
export const listen = (n) => on("click", "a", () => twice(n));
"""


def python(*arguments, cwd, **environment):
    line = [sys.executable, *arguments]
    done = subprocess.run(line, cwd=cwd, env=os.environ | environment, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (GOOD, None),
        (GOOD + 'listen("1");\n', "new.js(6,8): error TS2345"),
        (GOOD + "debugger;\n", "noDebugger"),
    ],
    ids=["good", "mistyped", "linted"],
)
def test_new_javascript_is_checked_and_the_exempt_files_that_it_imports_are_not(tmp_path, script, complaint):
    if not (shutil.which("node") and (ROOT / "node_modules").exists()):
        pytest.skip("The JavaScript was not checked: scripts/test does that where Node.js and npm are installed")
    static = tmp_path / "src/driftdeck/web/static"
    (static / "vendor").mkdir(parents=True)
    (static / "vendor/library.js").write_text("export function twice(n){debugger;return n*2}")
    shutil.copy(ROOT / "src/driftdeck/web/static/common.js", static)
    for name in ("biome.json", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "src/driftdeck/new.js").write_text(script)
    status, said = python(ROOT / "scripts/_check_javascript.py", cwd=tmp_path)

    assert status == bool(complaint), said
    assert complaint is None or complaint in said
    assert "common.js(" not in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ci", "status", "words"),
    [("", 0, "1 skipped: Chromium is not installed"), ("true", 1, "skipped under CI=true: Chromium is not installed")],
)
def test_a_missing_program_is_reported_and_fails_under_ci(tmp_path, ci, status, words):
    (tmp_path / "test_page.py").write_text("def test_page(browser): ...")
    line = ["-m", "pytest", "-q", "-c", "pyproject.toml", "-p", "tests.conftest", "-m", "browser", tmp_path]
    ended, said = python(*line, cwd=ROOT, CI=ci, CHROMIUM=str(tmp_path / "missing"))

    assert ended == status, said
    assert words in said
