from typing import Annotated

import typer

from driftdeck import __version__
from driftdeck.cli import arena, audit, compare, pack, play, replay, report, serve, simulate, tune
from driftdeck.web.server.site import Site

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False, add_completion=False)
for command in (serve.serve, play.play, replay.replay, simulate.simulate, report.report, compare.compare, tune.tune):
    app.command()(command)
app.command()(audit.audit)
app.command()(audit.matchups)
app.command()(arena.arena)
app.add_typer(pack.app, name="pack")


def _show_version(wanted: bool) -> None:
    if wanted:
        from driftdeck.engine import dice

        print(f"driftdeck {__version__}, {'pure Python' if dice.__file__.endswith('.py') else 'compiled'}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def lobby(
    context: typer.Context,
    port: serve.Port = serve.DEFAULT_PORT,
    db: serve.Database = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and the build.")
    ] = False,
) -> None:
    """A digital table for space games. With no command, starts on 127.0.0.1 and opens the lobby."""
    if context.invoked_subcommand is None:
        serve.start(Site(serve.LOOPBACK), port, db, open_browser=True)
    elif port != serve.DEFAULT_PORT or db is not None:
        context.fail("Put --port and --db after the command, as in: driftdeck serve --port 8000")
