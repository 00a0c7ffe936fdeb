import json
import sys
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from driftdeck.cli.arguments import AsJson
from driftdeck.cli.writing import check_page, shown, write_file
from driftdeck.engine.errors import BadInput, escaped, file_errors

PAGE = "report.html"
MOST_FINDINGS_SHOWN = 5
WIDTH = 100


def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that simulate --out wrote.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help=f"Where to write the page. By default, DIR/{PAGE}.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="DIR", help="Also write each table here, as CSV.")] = None,
    skill_games: Annotated[
        int | None,
        typer.Option(min=0, max=10**7, metavar="N", help="Games for each step of skill against luck. 0 leaves it out."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say what a folder of games shows, and write it up as one HTML page."""
    from driftdeck.lab.analysis import report as lab
    from driftdeck.lab.output.exports import csv_bytes
    from driftdeck.lab.output.pages import report_page
    from driftdeck.lab.store.manifest import read_manifest

    read_manifest(folder)
    page = out or (None if as_json else folder / PAGE)
    if page:
        check_page(page)
    data = lab.report(folder, skill_games=skill_games)
    if csv:
        _check_tables(csv, [f"{key}.csv" for key in data["tables"]])
        for key, table in data["tables"].items():
            write_file(csv / f"{key}.csv", csv_bytes(table["rows"]))
    if page:
        write_file(page, report_page(data, shown(folder)).encode())
    if as_json:
        print(json.dumps(data, indent=2))
    else:
        verdict, *facts = data["summary"]
        findings = [f"{each['title']}. {each['text']}" for each in data["findings"]]
        lines = findings[:MOST_FINDINGS_SHOWN]
        lines += [f"{len(findings) - len(lines)} smaller findings are in the page."] * (len(findings) > len(lines))
        print(escaped(f"{data['title']}. {verdict}"))
        for group in filter(None, (lines, facts)):
            print()
            for line in group:
                print(textwrap.fill(escaped(line), WIDTH, initial_indent="- ", subsequent_indent="  "))
    if page:
        print(f"Wrote {shown(page)}", file=sys.stderr)


def _check_tables(folder: Path, names: list[str]) -> None:
    """A pack is a folder of CSV files too, so only an earlier export is replaced."""
    with file_errors(folder, "written"):
        held = {path.name for path in folder.glob("*.csv")}
    if (clashes := held & set(names)) and not {"seats.csv", "averages.csv", "capped.csv"} <= held:
        raise BadInput(f"{folder / min(clashes)} exists already, and was left as it is. Choose another folder.")
