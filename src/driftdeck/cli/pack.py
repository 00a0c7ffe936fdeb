import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from driftdeck.cli import printing
from driftdeck.cli.arguments import AsJson, GameName, Pack, RulesVersion, tell_notices
from driftdeck.cli.watching import at_every_save
from driftdeck.engine.errors import BadInput, escaped

if TYPE_CHECKING:
    from driftdeck.packs import reading

app = typer.Typer(rich_markup_mode=None, no_args_is_help=True, help="Export, check, show and print a game's content.")

NARROWEST_COLUMN = 14  # characters; a table that would be tighter is shown a row at a time

Source = Annotated[
    Path, typer.Argument(metavar="PATH", help="A folder, a zip, an .xlsx or one .csv; or a game's name, for its own.")
]
ForGame = Annotated[str | None, typer.Option(metavar="NAME", help="The pack's game, where the pack does not say.")]


@app.command()
def export(
    game: GameName,
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A new folder, or a new file ending in .xlsx.")],
    pack: Pack = None,
    rules_version: Annotated[
        int | None, typer.Option(metavar="N", help="Which version of the rules it is for. By default, the newest.")
    ] = None,
) -> None:
    """Write the bundled pack, or all of --pack brought up to date, for editing."""
    from driftdeck.games import chosen_pack, find_box
    from driftdeck.packs import writing

    read = chosen_pack(game, pack, find_box(game, rules_version).rules_version)
    tell_notices(read.notices)
    writing.export(read.box, read.content, path)
    writing.export_pictures(read.pictures, path)
    print(f"Wrote {path}. After editing it, run: driftdeck pack check {path}")


@app.command()
def check(
    path: Source,
    game: ForGame = None,
    rules_version: RulesVersion = None,
    as_json: AsJson = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again at every save, until Ctrl-C.")] = False,
) -> None:
    """List every mistake in a pack. If it has none, say what it changes and play random games with it."""
    if not watch:
        _check(path, game, rules_version, as_json)
    elif not path.exists():
        raise BadInput(f"There is no file or folder {path} to watch.")
    else:
        at_every_save(path, lambda: _check(path, game, rules_version, as_json))


def _check(path: Path, game: str | None, rules_version: int | None, as_json: bool) -> None:
    from driftdeck.games import changes_in
    from driftdeck.lab.trial import try_out

    pack = _open(path, game, rules_version)
    changes = changes_in(pack.box, pack.content)
    games, capped = try_out(pack.box, pack.content)
    if as_json:
        results = {"changes": changes, "notices": pack.notices, "games": games, "capped": capped}
        print(json.dumps({"game": pack.box.name, "rules_version": pack.box.rules_version, **results}, indent=2))
        return
    if pack.box.older_rules:
        print(f"It plays {pack.box.older_rules}.")
    if pack.box.older_rules and rules_version is None:
        print(f"To bring it up to date, run: driftdeck pack export {pack.box.name} NEW --pack {path}")
    print("Changes from the bundled pack:" if changes else "It is the same as the bundled pack.")
    sys.stdout.writelines(f"  {escaped(change)}\n" for change in changes)
    print(f"The pack is good for {pack.box.title}: {games} trial games ended, {capped} of them at a round limit.")


@app.command()
def show(path: Source, game: ForGame = None, rules_version: RulesVersion = None, as_json: AsJson = False) -> None:
    """Print the content as the game reads it."""
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Column, Table
    from rich.text import Text

    from driftdeck.packs.layout import FORMAT, layout_of

    pack = _open(path, game, rules_version)
    layout, content = layout_of(pack.box.content_model), pack.content.model_dump(mode="json")
    settings, tables = ({name: content[name] for name in names} for names in (layout.settings, layout.tables))
    if as_json:
        about = {"format": FORMAT, "game": pack.box.name, "rules_version": pack.box.rules_version}
        print(json.dumps({**about, "settings": settings, "tables": tables}, indent=2))
        return
    console = Console(highlight=False)
    grids = {pack.box.title: (["setting", "value"], [list(each) for each in settings.items()])}
    for name, dumped in tables.items():
        columns = [column for column in layout.tables[name].columns if any(column in row for row in dumped)]
        grids[name] = (columns or list(layout.tables[name].columns), [list(map(row.get, columns)) for row in dumped])
    for title, (header, rows) in grids.items():
        if len(header) * NARROWEST_COLUMN > console.width:
            console.print(Text(title, "italic"))
            for name, *cells in rows:
                filled = (
                    f"{column}: {cell}"
                    for column, cell in zip(header[1:], cells, strict=True)
                    if cell not in (None, "")
                )
                console.print(
                    Text(escaped(f"  {name}"), "bold"),
                    Padding(Text(escaped("\n".join(filled))), (0, 0, 0, 4), expand=False),
                )
            continue
        table = Table(*(Column(name, overflow="fold") for name in header), title=title, title_justify="left")
        for row in rows:
            table.add_row(*(Text("" if cell is None else escaped(str(cell))) for cell in row))
        console.print(table)


app.command("print")(printing.print_sheets)
app.command()(printing.tabletop)


def _open(path: Path, game: str | None, rules_version: int | None) -> "reading.Pack":
    from driftdeck.games import bundled_pack, game_names, open_pack

    names_a_game = not path.exists() and str(path) in game_names()
    pack = bundled_pack(str(path), rules_version) if names_a_game else open_pack(path, game, rules_version)
    tell_notices(pack.notices)
    return pack
