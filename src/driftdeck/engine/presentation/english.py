"""Small pieces of grammar."""

from collections.abc import Sequence
from dataclasses import dataclass


def indefinite(noun: str) -> str:
    """`an egg`, `a Toadling`."""
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def opening(text: str) -> str:
    """With a capital first letter and, unlike `str.capitalize`, the rest as it was."""
    return text[:1].upper() + text[1:]


def join(words: Sequence[str], last: str = "and") -> str:
    """`a, b and c`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


@dataclass(frozen=True)
class Names:
    """The seats as one reader calls them. The reader's own seat is "you"."""

    names: Sequence[str]
    reader: int | None

    def subject(self, seat: int) -> str:
        """To open a sentence."""
        return "You" if seat == self.reader else self.names[seat]

    def of(self, seat: int) -> str:
        """Inside a sentence."""
        return "you" if seat == self.reader else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.reader else f"{self.names[seat]}'s"

    def several(self, seats: Sequence[int]) -> str:
        """To open a sentence."""
        ordered = sorted(seats, key=lambda seat: seat != self.reader)
        return join([self.subject(seat) for seat in ordered])
