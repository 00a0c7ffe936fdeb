"""The errors that a user's mistake raises, and helpers that word them."""

import operator
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

LONGEST_QUOTE = 60
# Control characters but the line break, halves of characters, and the marks that reorder a line.
UNSAFE_TO_SHOW = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class BadInput(ValueError):
    """Something that the user gave cannot be used. The message names the place and the cause."""


class IllegalMove(BadInput):
    """A refused move. The game is unchanged, and `rule` is the id of the rule that refused it, if one did."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class Stopped(Exception):
    """A run could not go on, through no mistake of the user's."""


class BotFailed(Stopped):
    """A user's own bot raised, overran or chose an illegal move."""

    def __init__(self, spec: str, cause: str) -> None:
        super().__init__(spec, cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"The bot {self.args[0]!r} {self.cause}."


@contextmanager
def file_errors(name: object, done: str) -> Iterator[None]:
    """Turns the system's refusal into "NAME cannot be DONE", with its cause."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{name} cannot be {done}: {error.strerror}.") from None


def quote(value: object) -> str:
    """A user's value, short and with control characters escaped, fit to stand in a message."""
    try:
        text = repr(value)
    except ValueError:  # an integer too long for Python to print
        return "a huge number"
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def escaped(text: str) -> str:
    """Text that holds a user's, fit for a terminal: an escape code is shown as `\\x1b`, and does nothing."""
    return UNSAFE_TO_SHOW.sub(lambda found: ascii(found[0])[1:-1], text)


def did_you_mean(word: object, choices: Iterable[str]) -> str:
    """A sentence, with a space before it, that names the nearest choice. Empty if none is near."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    nearest = get_close_matches(str(word)[:LONGEST_QUOTE].lower(), by_lower_case, n=1)
    return f" Did you mean {quote(by_lower_case[nearest[0]])}?" if nearest else ""


def unknown(what: str, word: object, choices: Iterable[str]) -> str:
    """The message for a name that is not among the choices."""
    names = list(choices)
    offer = f"Choose from: {', '.join(names)}." if names else "There are none."
    return f"Unknown {what} {quote(word)}.{did_you_mean(word, names)} {offer}"


def whole_number(value: Any, what: str) -> int:
    """Accepts any integer type, NumPy's included."""
    try:
        return operator.index(value)
    except TypeError:
        raise BadInput(f"The {what} must be a whole number, not {quote(value)}.") from None
