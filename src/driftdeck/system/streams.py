"""Lets a command print any text, whatever encoding its terminal, pipe or file has."""

import codecs
import io
import sys

# Signs that Driftdeck itself prints. A minus above all must not be lost.
PLAINER = {
    "\N{MINUS SIGN}": "-",
    "\N{EN DASH}": "-",
    "\N{EM DASH}": "-",
    "\N{MIDDLE DOT}": "-",
    "\N{MULTIPLICATION SIGN}": "x",
    "\N{GREATER-THAN OR EQUAL TO}": ">=",
    "\N{LESS-THAN OR EQUAL TO}": "<=",
    "\N{NOT EQUAL TO}": "!=",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{RIGHTWARDS ARROW}": "->",
    "\N{HORIZONTAL ELLIPSIS}": "...",
}


def print_any_text() -> None:
    """What the encoding lacks becomes a plainer sign, or else an escape such as `\\u706b`."""
    codecs.register_error("driftdeck", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="driftdeck")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(str.maketrans(PLAINER))
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
