"""The `driftdeck` command. Each command imports what it needs when it runs, so that the others start quickly."""

import sys

USER_MISTAKE = 2


def main() -> None:
    if sys.argv[1:] == ["--help"]:
        from driftdeck.cli.overview import OVERVIEW

        print(OVERVIEW)
        return
    from driftdeck.cli.app import app
    from driftdeck.engine.errors import BadInput

    try:
        app(prog_name="driftdeck")
    except BadInput as error:
        print(f"driftdeck: {error}", file=sys.stderr)
        sys.exit(USER_MISTAKE)
