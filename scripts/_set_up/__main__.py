"""Brings .venv up to date with the checkout, waits for the compiled build, and prints the folder of its programs.

With `--run`, it runs `driftdeck` with the arguments that follow, and waits only if the command exists for speed.
"""

import argparse
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from building import STEPS, Build, clear_old, compiler
from copies import put_in_place, read_source
from environment import BIN, ROOT, add_groups, prepare_to_run, say
from processes import WINDOWS

FOR_SPEED = {"simulate", "compare", "tune", "audit", "matchups", "arena"}
SOON_OVER = {"pack", "replay", "--help", "--version"}  # they would end before a build had begun
SECONDS_BETWEEN_LINES = 20  # of progress, where it cannot be redrawn
INTERRUPTED = 130
PURE = os.environ.get("DRIFTDECK_PURE") == "1"
PARENT = os.getppid()


def install(build: Build) -> Path:
    clear_old(build)
    return put_in_place(build.source, build.folder if build.ready and not PURE else None)


def show_progress(build: Build, builder: subprocess.Popen, while_parent_lives: bool = False) -> None:
    """Returns when the builder has ended."""
    began, shown = time.monotonic(), None
    while builder.poll() is None:
        if while_parent_lives and os.getppid() != PARENT:
            sys.exit(1)
        seconds, step = int(time.monotonic() - began), build.step
        line = f"  {seconds // 60}:{seconds % 60:02}  step {STEPS.index(step) + 1} of {len(STEPS)}, {step}"
        if sys.stderr.isatty():
            print(line.ljust(60), end="\r", file=sys.stderr, flush=True)
        elif shown != (shown := (step, seconds // SECONDS_BETWEEN_LINES)):
            say(line)
        with suppress(subprocess.TimeoutExpired):
            builder.wait(1)
    if sys.stderr.isatty():
        print(" " * 60, end="\r", file=sys.stderr, flush=True)


def run(arguments: list[str]) -> None:
    """Becomes the program, so that signals reach it."""
    prepare_to_run()
    build = Build(read_source(ROOT))
    copy = install(build)
    command = "--help" if "--help" in arguments else next(iter(arguments), "")
    os.environ.pop("DRIFTDECK_BUILD", None)
    if PURE or command in SOON_OVER:
        pass
    elif command in FOR_SPEED:
        if not (build.ready or build.failed):
            say("Waiting for the engine to compile, in a few minutes. With DRIFTDECK_PURE=1 it starts now, but slowly.")
            show_progress(build, build.start(copy, gently=False))
        if not build.ready:
            say(f"Running as plain Python, which is slower: see {build.log}")
        copy = install(build)
    elif not (build.ready or build.failed):
        builder = build.start(copy, gently=True)
        os.set_inheritable(builder.stdin.fileno(), True)  # the build ends when the program does
        os.environ["DRIFTDECK_BUILD"] = str(build.folder)
    os.environ["DRIFTDECK_COPY"] = copy.name
    line = [BIN / "driftdeck", *arguments]
    if WINDOWS:  # which has no exec
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.run(line).returncode)
    os.execv(line[0], line)


def set_up(groups: list[str], meanwhile: str | None, libraries_only: bool) -> None:
    """A failed build is always tried again here, and is an error where there is a compiler."""
    prepare_to_run()
    build = Build(read_source(ROOT))
    builder = None
    if not (libraries_only or PURE or build.ready):
        say("Compiling the engine, in a few minutes ...")
        builder = build.start(install(build), gently=False)
    add_groups(groups)
    status = meanwhile and subprocess.run(["bash", meanwhile, BIN], stdout=sys.stderr).returncode
    if builder:
        show_progress(build, builder, while_parent_lives=True)
        if compiler() and not build.ready:
            sys.exit("This needs the compiled build. To go on without it, set DRIFTDECK_PURE=1.")
    if not libraries_only:
        install(build)
    if status:
        sys.exit(status)
    print(BIN)


def main() -> None:
    if sys.argv[1:2] == ["--run"]:
        run(sys.argv[2:])
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help="dependency groups of pyproject.toml")
    parser.add_argument("--meanwhile", help="a script to run during the build, with the programs' folder as argument")
    parser.add_argument("--libraries-only", action="store_true", help="neither build Driftdeck nor wait for a build")
    set_up(**vars(parser.parse_args()))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
