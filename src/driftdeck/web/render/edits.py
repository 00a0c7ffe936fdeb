"""Writes a region's new markup in terms of its last, which the page still has. Most of it is the same."""

import re
from functools import lru_cache

Edit = str | tuple[int, int]  # new text, or the start and the length of a stretch of the old, in code points

ANCHOR = 24  # letters that must match before a stretch is worth naming
BOUNDARY = re.compile('["<]')


@lru_cache(128)  # the screens at one table often make the same change
def edits(old: str, new: str) -> list[Edit]:
    old, new = str(old), str(new)  # a slice of a `Markup` is slow
    found: list[Edit] = []
    written = at = expected = 0
    while at + ANCHOR <= len(new):
        anchor = new[at : at + ANCHOR]
        if (start := old.find(anchor, expected)) < 0 and (start := old.find(anchor, 0, expected + ANCHOR)) < 0:
            boundary = BOUNDARY.search(new, at + 8 + (at - written) // 2)  # in longer strides through what is new
            at = boundary.start() if boundary else len(new)
            continue
        length = _shared(old, start, new, at)
        if written < at:
            found.append(new[written:at])
        found.append((start, length))
        written = at = at + length
        expected = start + length
    return [*found, new[written:]] if written < len(new) else found


def _shared(old: str, start: int, new: str, at: int) -> int:
    """For how long `old` from `start` and `new` from `at` agree, to within a few letters."""
    length, step, left = ANCHOR, 64, len(new) - at
    while length < left and old.startswith(new[at + length : at + length + step], start + length):
        length += step
        step *= 4
    while step > 16 and length < left:
        step //= 2
        if old.startswith(new[at + length : at + length + step], start + length):
            length += step
    return min(length, left)


def edited(old: str, changes: list[Edit]) -> str:
    """The inverse of `edits`, as `connection.js` does it."""
    return "".join(each if isinstance(each, str) else old[each[0] : each[0] + each[1]] for each in changes)
