"""Turns the bytes of a user's file into text."""

import re

from charset_normalizer import from_bytes

UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
WESTERN = "cp1252"
# A candidate only so that it is not taken for Western text. The two are too alike to trust the guess, so it is refused.
CYRILLIC = "cp1251"
MOST_MESS = 1.0  # at the library's usual 0.2, a short table with a few symbols in it is no text at all


def decode(raw: bytes) -> tuple[str, bool]:
    """The text, and whether it was taken to be Windows-1252. Raises `ValueError`, with the cause, if it is not text."""
    encodings = [*UNICODE, WESTERN, CYRILLIC]
    readings = from_bytes(raw, cp_isolation=encodings, threshold=MOST_MESS, preemptive_behaviour=False)
    best = min(readings, key=lambda each: each.encoding != "utf_8", default=None)  # UTF-8 is never valid by chance
    if best is None or best.encoding == CYRILLIC or "\0" in (text := str(best).rstrip("\0\x1a")):
        raise ValueError("is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8")
    return re.sub(r"\r+\n?", "\n", text), best.encoding == WESTERN
