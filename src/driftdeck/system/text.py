"""Turns the bytes of a user's file into text."""

import math
import re

from charset_normalizer import from_bytes

WESTERN = "cp1252"
NARROW = ["utf_8", "utf_16", WESTERN]  # UTF-16 only by its byte-order mark
WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
GARBLED = re.compile("[\xc0-\xd6\xd8-\xf6\xf8-\xff]{4}")  # a word of another alphabet, as Windows-1252 reads it


def decode(raw: bytes) -> tuple[str, bool]:
    """The text, and whether it was taken to be Windows-1252. Raises `ValueError`, with the cause, if it is not text.

    The library ranks readings as prose, which a short table is not. So it is offered few, and valid UTF-8 wins.
    """
    encodings = WIDE if b"\0" in raw[:4] else NARROW
    fits = from_bytes(raw, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    best = next((fit for fit in fits if "utf_8" in fit.could_be_from_charset), fits.best())
    text = str(best).rstrip("\0\x1a")
    assumed = best is not None and best.encoding == WESTERN
    if best is None or "\0" in text or (assumed and GARBLED.search(text)):
        raise ValueError("is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8")
    return re.sub(r"\r+\n?", "\n", text), assumed
