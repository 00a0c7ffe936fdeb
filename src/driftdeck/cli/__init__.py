"""The `driftdeck` command. Each command imports what it needs when it runs, so that the others start quickly."""

import sys

from driftdeck.cli.overview import FAILED, OVERVIEW, USER_MISTAKE


def main() -> None:
    if sys.argv[1:] == ["--help"]:
        print(OVERVIEW)
        return
    from driftdeck.cli.app import app
    from driftdeck.engine.errors import BadInput, Stopped, escaped
    from driftdeck.system.streams import print_any_text

    print_any_text()
    try:
        app(prog_name="driftdeck")
    except (BadInput, Stopped) as error:
        print(f"driftdeck: {escaped(str(error))}", file=sys.stderr)
        sys.exit(FAILED if isinstance(error, Stopped) else USER_MISTAKE)
