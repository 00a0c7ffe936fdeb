"""Spells a deal's 64 bits in 13 characters, and reads that or a decimal number back.

The first character holds four bits and is always a letter, so no spelling is also a decimal number. Each of the other
twelve holds five, in Crockford's base 32, which leaves out the letters that look like digits.
"""

import re
import unicodedata
from contextlib import suppress

from driftdeck.engine.dice import seed_word
from driftdeck.engine.errors import BadInput, quote

FIRST = "ABCDEFGHJKMNPQRS"
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OILU", "011V")
SHIFTS = range(55, -1, -5)
SPELLING = re.compile(f"[{FIRST}][{DIGITS}]{{{len(SHIFTS)}}}")


def spell_deal(seed: int) -> str:
    word = int(seed_word(seed))
    return FIRST[word >> 60] + "".join(DIGITS[word >> shift & 31] for shift in SHIFTS)


def read_deal(text: str) -> int:
    """A spelling may be in any case, and broken up by spaces or dashes."""
    with suppress(ValueError):
        return int(text)
    spelt = re.sub(r"[\s\-\u200b-\u2015]", "", unicodedata.normalize("NFKC", text)).upper().translate(LOOK_ALIKES)
    if not SPELLING.fullmatch(spelt):
        raise BadInput(
            f"The deal number must be a whole number, or 13 letters and digits that begin with one of {FIRST}, "
            f"not {quote(text)}."
        )
    rest = sum(DIGITS.index(digit) << shift for digit, shift in zip(spelt[1:], SHIFTS, strict=True))
    return FIRST.index(spelt[0]) << 60 | rest
