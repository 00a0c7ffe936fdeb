"""What reading a pack turned up."""

import re
from dataclasses import dataclass, field

from driftdeck.engine.errors import BadInput, escaped

MOST_MISTAKES_SHOWN = 200
MOST_LIKE_NOTICES = 3
PARTICULARS = re.compile(r"""row \d+|(?<= )(?<!sheet )('[^']*'|"[^"]*")""")


@dataclass
class Remarks:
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
        raise BadInput("\n".join(lines + [f"  Note: {notice}" for notice in self.summed_notices()]))

    def summed_notices(self) -> list[str]:
        """Of notices that differ only in their rows and values, the first few and a count of the rest."""
        kinds: dict[str, list[str]] = {}
        for notice in dict.fromkeys(self.notices):
            kinds.setdefault(PARTICULARS.sub("", notice), []).append(notice)
        summed = []
        for alike in kinds.values():
            if len(alike) > MOST_LIKE_NOTICES + 1:
                rest = f"{_file_and_row(alike[0])[0]}: and {len(alike) - MOST_LIKE_NOTICES:,} more notes like these."
                alike[MOST_LIKE_NOTICES:] = [rest]
            summed += alike
        return summed


def _file_and_row(mistake: str) -> tuple[str, int]:
    found = re.match(r"(.*?)(?:, (?:row|line) (\d{1,9})|:|$)", mistake)
    assert found is not None
    return found[1], int(found[2] or 0)


def _sentence(place: str, cause: object) -> str:
    """File names are the user's too, so control characters are kept out of the terminal here."""
    return escaped(f"{place}: {cause}" + ("" if str(cause).endswith((".", "?")) else ".")).replace("\n", "\\n")
