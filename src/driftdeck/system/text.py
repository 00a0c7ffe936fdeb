"""Turns the bytes of a user's file into text."""

import re

from charset_normalizer import from_bytes

WESTERN = "cp1252"
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", WESTERN]
# The library scores mess as in prose, which a short table is not. Windows-1252 fits any bytes, so it is allowed less.
MOST_MESS, MOST_WESTERN_MESS = 2.0, 0.1


def decode(raw: bytes) -> tuple[str, bool]:
    """The text, and whether it was taken to be Windows-1252. Raises `ValueError`, with the cause, if it is not text."""
    readings = from_bytes(raw, cp_isolation=ENCODINGS, threshold=MOST_MESS, preemptive_behaviour=False)
    best = min(readings, key=lambda each: each.encoding != "utf_8", default=None)  # UTF-8 is never valid by chance
    text = str(best).rstrip("\0\x1a")
    if best is None or "\0" in text or (best.encoding == WESTERN and best.chaos > MOST_WESTERN_MESS):
        raise ValueError("is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8")
    return re.sub(r"\r+\n?", "\n", text), best.encoding == WESTERN
