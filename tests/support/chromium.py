"""Finds Chromium. Run as a module, it exits with 1 if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
)  # the first is the lightest
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find(playwright):
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    return found or playwright.chromium.executable_path


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(playwright), args=QUIET)


if __name__ == "__main__":
    with sync_playwright() as started:
        sys.exit(0 if Path(find(started)).exists() else 1)
