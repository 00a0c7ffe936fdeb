"""The card language: short text in a cell, such as `wealth(d6 - 2); when(sell(Spice), repair(1), once a turn)`.

A game declares its `Word`s in a `Vocabulary`. The rest is shared.

| Module | Job |
|---|---|
| `calls`, `words` | What a cell is parsed into, and how a game declares a word |
| `scanner`, `parser`, `vocabulary` | The grammar and its checks |
| `compiling`, `formulas` | Values and tests as native data; working them out, with or without rolling |
| `targets` | Narrowing by side, kind, tag and distance |
| `triggers`, `loops` | When a trigger may fire, and which cards set each other off |
| `wording` | A card's text |
| `samples` | Random cells, for tests |
"""

from driftdeck.packs.effects.calls import Call, Calls, Term, every_call, write
from driftdeck.packs.effects.scanner import EffectError, can_be_written, fold, offer
from driftdeck.packs.effects.vocabulary import Vocabulary
from driftdeck.packs.effects.words import Nested, Number, OneOf, PackNames, Parameter, Test, Value, Word

__all__ = [
    "Call", "Calls", "EffectError", "Nested", "Number", "OneOf", "PackNames", "Parameter", "Term", "Test", "Value",
    "Vocabulary", "Word", "can_be_written", "every_call", "fold", "offer", "write",
]  # fmt: skip
