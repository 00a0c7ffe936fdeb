"""The exit statuses, and what `driftdeck --help` says: loading Typer would take most of the time that it may."""

FAILED, USER_MISTAKE, INTERRUPTED = 1, 2, 130

OVERVIEW = """\
Usage: driftdeck [OPTIONS] COMMAND [ARGS]...

  A digital table for space games. With no command, starts on 127.0.0.1 and
  opens the lobby.

Options:
  --port P   The port to listen on; 0 takes a free one. By default, 8642.
  --db URL   sqlite:///PATH or postgresql://USER@HOST/NAME. By default, a file
             in your data folder.
  --version  Show the version and the build.
  --help     Show this message, or after a command, that command's.

Commands:
  serve     Start the server without opening a browser.
  play      Play in the terminal.
  replay    Check a record and tell its story.
  simulate  Play bots against each other, seating them in every order.
  report    Say what a folder of simulated games shows.
  compare   Play two packs on the same seeds, and say what moved.
  tune      Search some of a pack's numbers for a target.
  audit     Rank the cards by how much more a player wins with each.
  matchups  Play every ready army, or starting ship, against every other.
  arena     Rate bots on the same deals, with their seats rotated.
  pack      Export, check and show a game's content."""
