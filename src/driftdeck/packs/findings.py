"""What reading a pack turned up."""

import re
from dataclasses import dataclass, field

from driftdeck.engine.errors import BadInput

MOST_MISTAKES_SHOWN = 200


@dataclass
class Findings:
    """A mistake stops the pack from loading. A notice does not, but the user is told."""

    mistakes: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def mistake(self, place: str, cause: object) -> None:
        self.mistakes.append(_sentence(place, cause))

    def notice(self, place: str, cause: object) -> None:
        self.notices.append(_sentence(place, cause))

    def raise_mistakes(self, pack: str) -> None:
        mistakes = sorted(dict.fromkeys(self.mistakes), key=_file_and_row)
        if not mistakes:
            return
        lines = [f"{pack} has {len(mistakes)} mistake{'s' * (len(mistakes) > 1)}:"]
        lines += [f"  {mistake}" for mistake in mistakes[:MOST_MISTAKES_SHOWN]]
        if len(mistakes) > MOST_MISTAKES_SHOWN:
            lines.append(f"  ... and {len(mistakes) - MOST_MISTAKES_SHOWN} more.")
        raise BadInput("\n".join(lines + [f"  Note: {notice}" for notice in self.notices]))


def _file_and_row(mistake: str) -> tuple[str, int]:
    found = re.match(r"(.*?)(?:, (?:row|line) (\d{1,9})|:|$)", mistake)
    assert found is not None
    return found[1], int(found[2] or 0)


def _sentence(place: str, cause: object) -> str:
    """File names are the user's too, so control characters are kept out of the terminal here."""
    text = f"{place}: {cause}" + ("" if str(cause).endswith((".", "?")) else ".")
    return "".join(letter if letter.isprintable() else "?" for letter in text)
