"""A game's words: reads cells with them, and lists them for its notes and its rules page."""

from collections.abc import Sequence

from driftdeck.packs.effects.calls import Calls, write
from driftdeck.packs.effects.parser import Parser
from driftdeck.packs.effects.scanner import EffectError
from driftdeck.packs.effects.words import PackNames, Word

LONGEST_TEXT = 1000


class Vocabulary:
    """Words by the kind of place in which they may stand: `Vocabulary(effect=[...], value=[...], test=[...])`.

    Those of the kinds `value` and `test` make up terms, so no name may be of both.
    """

    def __init__(self, **kinds: Sequence[Word]) -> None:
        self.kinds = {kind: {word.name: word for word in words} for kind, words in kinds.items()}

    def parse(self, text: str, kind: str, names: PackNames | None = None) -> Calls:
        """Raises `EffectError`. Without `names`, any name passes where one of the pack's may stand."""
        if len(text) > LONGEST_TEXT:
            raise EffectError(LONGEST_TEXT + 1, f"the text is too long: it may have {LONGEST_TEXT} characters")
        calls = Parser(self.kinds, text, names).whole(kind)
        if len(write(calls)) > LONGEST_TEXT:
            raise EffectError(1, f"the text is too long: with its spaces it may have {LONGEST_TEXT} characters")
        return calls

    def normalise(self, text: str, kind: str, names: PackNames | None = None) -> str:
        """The one spelling of the text, whatever its letter case and spacing."""
        return write(self.parse(text, kind, names))

    def help(self, *kinds: str) -> list[tuple[str, str]]:
        """How each word of these kinds is written, and what it does."""
        return list({word.usage: word.help for kind in kinds for word in self.kinds[kind].values()}.items())

    def note(self, *kinds: str) -> str:
        """The help as one text, for a column's description."""
        return " ".join(f"{usage}: {text}" for usage, text in self.help(*kinds))

    def table(self, *kinds: str) -> str:
        """The help in Markdown, for a rules page."""
        rows = [f"| `{usage}` | {text} |" for usage, text in self.help(*kinds)]
        return "\n".join(["| Word | Means |", "|---|---|", *rows])
