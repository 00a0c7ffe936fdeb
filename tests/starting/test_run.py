"""scripts/run and `set_up`, with a pretended compiler."""

import os
import signal
import sys
import tomllib
from pathlib import Path

import psutil
import pytest
from packaging.specifiers import SpecifierSet

from tests.starting.checkout import eventually, report_of
from tests.support.playing import ROOT

pytestmark = pytest.mark.slow


def test_it_starts_plain_and_takes_up_the_build_at_the_next_start(checkout):
    (checkout.root / "hold").touch()
    with checkout.running("serve") as server:
        first = report_of(server)
        assert first["native"] == []
        (compiler,) = eventually(checkout.compiles)
        assert psutil.Process(compiler).environ()["NICE"] == "-n 19"

        with checkout.running("simulate") as simulation:
            assert any("step 3 of 4, compiling the C" in line for line in simulation.stderr)
            (checkout.root / "hold").unlink()
            assert report_of(simulation)["native"] == ["native"]
        assert Path(first["build"]).exists()
        assert report_of(server, again=True) == first

    assert checkout.run() | {"file": None} == first | {"native": ["native"], "build": None, "said": "", "file": None}
    assert len(checkout.compiles()) == 1


@pytest.mark.parametrize(
    ("command", "stop"), [("serve", "SIGINT"), ("serve", "SIGTERM"), ("serve", "SIGKILL"), ("tune", "SIGINT")]
)
def test_stopping_the_program_stops_the_build_and_leaves_none_of_it(checkout, command, stop):
    (checkout.root / "hold").touch()
    with checkout.running(command) as program:
        eventually(checkout.compiles)
        family = program.children(recursive=True)
        assert checkout.compiles()[0] in [process.pid for process in family]
        program.send_signal(getattr(signal, stop))
        eventually(lambda: not any(map(is_alive, family)))

    assert [path.suffix for path in checkout.root.glob(".venv/builds/*")] == [".log"]
    assert list(checkout.root.glob(".venv/building/*/")) == []


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_command_that_is_waiting_takes_over_a_build_that_is_stopped(checkout):
    (checkout.root / "hold").touch()
    with checkout.running("serve") as server:
        eventually(checkout.compiles)
        with checkout.running("compare") as comparison:
            assert "Waiting" in comparison.stderr.readline()
            server.kill()
            eventually(lambda: len(checkout.compiles()) == 2)
            (checkout.root / "hold").unlink()
            assert report_of(comparison)["native"] == ["native"]


def test_only_compiled_modules_and_flags_call_for_a_new_build(checkout):
    checkout.run("simulate")
    checkout.edit("a.css", "red", "blue")
    checkout.edit("slow.py", "one", "two")
    report = checkout.run("simulate")
    assert (report["style"], report["words"], report["native"]) == ("blue", "two 1", ["native"])
    assert len(checkout.compiles()) == 1

    assert checkout.run("--version", MYPYC_OPT_LEVEL="1")["native"] == []
    assert checkout.run("--version", CFLAGS="-g")["native"] == []
    assert checkout.run("simulate", DRIFTDECK_PURE="1")["native"] == []
    for name, old, new in [("fast.py", "= 1", "= 2"), ("slow.py", "def ", "from typing import *\nN: Final = 1\ndef ")]:
        checkout.edit(name, old, new)
        assert checkout.run("--version")["native"] == []
        checkout.edit(name, new, old)
    assert checkout.run("--version")["native"] == ["native"]
    assert len(checkout.compiles()) == 1


def test_a_failed_build_says_why_once_and_is_an_error_only_for_tests_and_benchmarks(checkout):
    first, second = (checkout.run("simulate", CFLAGS="-Wnew") for _ in range(2))
    assert first["native"] == second["native"] == []
    assert (first["said"].count("a new warning"), second["said"].count("a new warning")) == (1, 0)
    assert "plain Python" in second["said"]
    checkout.edit("slow.py", "one", "two")
    assert checkout.run("serve", CFLAGS="-Wnew")["said"] == ""
    assert len(checkout.compiles()) == 1

    refused = checkout.set_up(CFLAGS="-Wnew", CC=sys.executable)
    assert (refused.returncode, refused.stderr.count("a new warning")) == (1, 1)
    assert '"native": ["native"]' in checkout.set_up().stdout


def test_a_build_that_cannot_be_imported_is_tried_again_when_any_module_changes(checkout):
    checkout.edit("slow.py", "def word", "def ward")
    assert "ImportError: cannot import name 'word'" in checkout.set_up().stderr
    checkout.edit("slow.py", "def ward", "def word")
    assert checkout.run("simulate")["native"] == ["native"]


def test_old_copies_and_builds_are_cleared_but_not_from_under_a_program(checkout):
    with checkout.running("serve", DRIFTDECK_PURE="1") as server:
        first = report_of(server)
        for age in range(6):
            (checkout.root / f".venv/builds/old-{age}").mkdir(parents=True)
        for _ in range(4):
            checkout.edit("a.css", "red", "redder")
            checkout.run("simulate")
        assert len(list(checkout.root.glob(".venv/copies/*/"))) == 3 + 1
        assert len(list(checkout.root.glob(".venv/builds/*/"))) == 4
        assert report_of(server, again=True) == first
    assert len(checkout.compiles()) == 1


def test_a_library_that_pip_was_stopped_in_the_middle_of_is_installed_again(checkout):
    checkout.run("--version")
    (site,) = checkout.root.glob(".venv/lib/*/site-packages")
    (site / "iniconfig-99.dist-info").mkdir()
    (site / "iniconfig-99.dist-info/METADATA").write_text("Metadata-Version: 2.1\nName: iniconfig\nVersion: 99\n")
    checkout.edit("../../pyproject.toml", '["pip"]', '["iniconfig"]')
    checkout.run("--version")
    assert (site / "iniconfig/__init__.py").exists()


def test_the_libraries_alone_need_no_build(checkout):
    assert "No module named 'driftdeck'" in checkout.set_up("--libraries-only").stderr
    assert checkout.compiles() == []


@pytest.mark.parametrize("minor", range(9, 17))
def test_the_scripts_and_pyproject_admit_the_same_pythons(checkout, tmp_path, minor):
    admitted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"]
    python = tmp_path / "python"
    python.write_text(f"#!/bin/sh\necho CPython 3.{minor}\n")
    python.chmod(0o755)
    with checkout.running(PYTHON=os.fspath(python)) as program:
        said = program.communicate()[1]
    refusal = f"Driftdeck needs Python 3.11 to 3.14, not Python 3.{minor}. Install one, or set PYTHON to its path.\n"
    assert said == ("" if f"3.{minor}" in SpecifierSet(admitted) else refusal)
