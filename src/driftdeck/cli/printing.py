"""`pack print` and `pack tabletop`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from driftdeck.cli.arguments import GameName, Pack, tell_notices
from driftdeck.engine.errors import BadInput, escaped, file_errors


def print_sheets(
    game: GameName,
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A file ending in .html or .pdf.")],
    pack: Pack = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The paper's size.")] = "a4",
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Black words and pale drawings, on white.")] = False,
    no_backs: Annotated[bool, typer.Option("--no-backs", help="Fronts only.")] = False,
    shop: Annotated[bool, typer.Option("--shop", help="For a print shop: one card a page, with bleed.")] = False,
    since: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Only what differs from this pack, or from this game's own.")
    ] = None,
) -> None:
    """Write print-and-play sheets: cards, boards, tokens and rules."""
    from driftdeck.games import bundled_pack, chosen_pack
    from driftdeck.system.files import write_whole
    from driftdeck.web.printing.chromium import opened
    from driftdeck.web.printing.sheets import Choices, sheets_of

    if (suffix := out.suffix.lower()) not in (".html", ".pdf"):
        raise BadInput(f"{out} should end in .html or .pdf.")
    read = chosen_pack(game, pack, None)
    tell_notices(read.notices)
    is_bundled = since is not None and str(since) == game and not since.exists()
    earlier = None if since is None or is_bundled else chosen_pack(game, since, None)
    earlier = bundled_pack(game, read.box.rules_version) if is_bundled else earlier
    sheets = sheets_of(read, Choices(paper, low_ink, shop, not no_backs), since=earlier)
    raw = sheets.page.encode()
    try:
        with opened(sheets.page) as (tab, too_long):
            raw = tab.pdf(prefer_css_page_size=True, print_background=True) if suffix == ".pdf" else raw
    except BadInput as error:
        if suffix == ".pdf":
            raise BadInput(f"No PDF was made. {error} Or write an .html file, and print it from a browser.") from None
        too_long = [f"Whether the text fits was not checked. {error} Or open the page: its top lists what does not."]
    with file_errors(out, "written"):
        out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(out, raw)
    _report(too_long)
    print(f"Wrote {out}. {sheets.advice}")


def tabletop(
    game: GameName,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    pack: Pack = None,
) -> None:
    """Write Tabletop Simulator's sheets, and a saved object that loads them."""
    from driftdeck.games import chosen_pack
    from driftdeck.system.files import write_whole
    from driftdeck.web.printing.tabletop import address_in, tabletop_files

    with file_errors(folder, "written"):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BadInput(f"{folder} exists already, and was left as it is. Choose another name.")
    read = chosen_pack(game, pack, None)
    tell_notices(read.notices)
    files, too_long = tabletop_files(read, address_in(folder))
    with file_errors(folder, "written"):
        folder.mkdir(parents=True, exist_ok=True)
        for name, raw in files.items():
            write_whole(folder / name, raw)
    _report(too_long)
    print(f"Wrote {len(files) - 1} pictures and {folder / f'{game}.json'}.")
    print("Copy that file into Tabletop Simulator's folder Saves/Saved Objects, and leave the pictures where they are.")


def _report(too_long: list[str]) -> None:
    sys.stderr.writelines(f"Note: {escaped(line)}\n" for line in too_long)
