"""The words on a card, generated from its effects so that the two cannot disagree."""

from driftdeck.engine.presentation.english import opening
from driftdeck.games.spaceshipped.content.vocabulary import WORDING, options_of
from driftdeck.packs.effects import Call, Calls

MINUS = "\N{MINUS SIGN}"


def money(amount: int) -> str:
    return f"{amount}M".replace("-", MINUS)


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", MINUS)


def sentence(text: str) -> str:
    return f"{opening(text)}."


def effects_text(effects: Calls) -> str:
    """A sentence for each effect."""
    return " ".join(WORDING.sentences(effects, "effect")) or "Nothing happens."


def chosen_text(choose: Call, option: int) -> str:
    """An option without its test, which no longer matters."""
    return WORDING.clause(options_of(choose)[option][1])
