"""setup.py, with the real mypyc and compiler."""

import shutil
import subprocess
import sys

import pytest

from tests.starting.checkout import CLEAN

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("cc"), reason="There is no C compiler")]


def test_a_build_runs_with_edited_uncompiled_modules_and_never_hides_an_edited_compiled_one(checkout):
    checkout.build_for_real()
    report = checkout.run("simulate")
    assert report["file"].endswith(".so"), report["said"]

    checkout.edit("slow.py", "one", "two")
    report = checkout.run("--version")
    assert (report["words"], report["file"][-3:]) == ("two 1", ".so")
    checkout.edit("fast.py", "= 1", "= 2")
    report = checkout.run("--version")
    assert (report["words"], report["file"][-3:]) == ("two 2", ".py")


def test_a_pattern_that_mypyc_no_longer_writes_fails_the_build_by_name(checkout):
    checkout.build_for_real()
    checkout.edit("../../setup.py", "CPyGlobalsInit", "CPyRenamed")
    report = checkout.run("simulate")
    assert report["native"] == []
    assert "mypyc's output has changed, and setup.py finds no (static )?int CPyRenamed" in report["said"]


def test_pip_installs_plain_python_if_the_compiler_refuses_the_engine(checkout, tmp_path):
    """The stubs do compile, and without their library they would hide the source."""
    checkout.build_for_real()
    compiler = tmp_path / "cc"
    compiler.write_text('#!/bin/sh\ncase "$*" in *__native*.c*) echo "error: a warning"; exit 1;; esac\nexec cc "$@"\n')
    compiler.chmod(0o755)
    line = [sys.executable, "-m", "pip", "install", "-v", "--target", tmp_path / "site", checkout.root]
    done = subprocess.run(line, env=CLEAN | {"CC": str(compiler)}, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    assert "error: a warning" in done.stderr
    assert done.stderr.count("installing as pure Python") == 1
    assert [path.name for path in tmp_path.glob("site/driftdeck/fast*")] == ["fast.py"]
