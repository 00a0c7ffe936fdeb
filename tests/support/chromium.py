"""Finds Chromium. Run as a module, it exits with 1 if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
SHELL = "chromium-headless-shell"  # it is quicker, but has no notifications and no settings
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# With no memory for tiles, a page is laid out and takes clicks as usual, but is not painted. That saves a third.
UNPAINTED = "--force-gpu-mem-available-mb=1"


def find(playwright, whole=False):
    names = NAMES if whole else (SHELL, *NAMES)
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return found or playwright.chromium.executable_path


def launch(playwright, *flags, whole=False):
    return playwright.chromium.launch(executable_path=find(playwright, whole), args=[*QUIET, *flags])


if __name__ == "__main__":
    with sync_playwright() as started:
        sys.exit(0 if Path(find(started, whole=True)).exists() else 1)
