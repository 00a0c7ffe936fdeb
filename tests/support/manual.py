"""Reads the manual's code blocks and tables."""

import re
import zipfile

from tests.corpus.lines import MANUAL_1
from tests.support.playing import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def released_pages():
    top = zipfile.Path(MANUAL_1)
    return [top / "README.md", *(top / "docs").iterdir()]


def text_of(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(page, *languages):
    return [code for language, code in FENCED.findall(page.read_text(encoding="utf-8")) if language in languages]


def rows(heading):
    """The cells of the one table whose first column has this heading."""
    pattern = rf"^\| {re.escape(heading)} \|.*\n.*\n((?:\|.*\n)+)"
    (body,) = [body for page in PAGES for body in re.findall(pattern, page.read_text("utf-8"), re.MULTILINE)]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in body.splitlines()]


def names(text):
    """What stands in backticks, without a call's arguments."""
    return {each.partition("(")[0] for each in re.findall(r"`([^`]+)`", FENCED.sub("", text))}


def listed(heading):
    """The names in that table's first column."""
    return {name for row in rows(heading) for name in names(row[0])}
