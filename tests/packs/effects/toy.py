"""A small game's words, which use every part of the language."""

from driftdeck.packs.effects import Nested, OneOf, Test, Value, Vocabulary, Word
from driftdeck.packs.effects.targets import MOST_FILTERS, WITHIN, narrowed, targets_in
from driftdeck.packs.effects.words import IF, WHEN

SIDES = {"friends": "friendly", "others": "other friendly"}
NAMES = {"goods": ["Ore", "Spice", "d6", "Salt and Pepper", "A-1 / B", "-3", "not {0}"], "tags": ["Troop", "Structure"]}
GOOD = OneOf("good", listed="goods")
FILTER = OneOf("filter", listed="tags", or_call="filter")


def counted(call, ending=""):
    targets = targets_in(*call.arguments)
    if targets.side not in SIDES:
        return "{0} in your cargo"
    within = "" if targets.within is None else f" within {targets.within} spaces"
    return f"{SIDES[targets.side]} {' '.join(targets.names) or 'unit'}{ending}{within}"


VOCABULARY = Vocabulary(
    effect=[
        Word(
            "wealth", (Value("n", -99, 99),), "Gain n M.", says="gain {0:#M}", opposite="lose {0:#M}", raises=("paid",)
        ),
        Word("damage", (Value("n", 1, 9),), "Take n damage.", says="take {0:# damage}", raises=("hit",)),
        Word("repair", (Value("n", 1, 9),), "Repair n.", says="repair {0}"),
        Word("income", (Value("n", 1, 300),), "Gain n credits.", says="gain {0:# credit(s)}"),
        Word("heal", (OneOf("who", tuple(SIDES), or_call="side"),), "Heal them.", says="heal them"),
        IF,
    ],
    ability=[
        Word("attack", (Value("n", -9, 9, dice=False),), "Adds to attack.", says="{0:+# attack}"),
        Word("while", (Test(dice=False), Nested("then", "ability")), "Holds meanwhile.", says="while {0}, {1}"),
        WHEN,
    ],
    value=[
        Word("wealth", (), "Your wealth.", says="your wealth", unit="#M"),
        Word(
            "count",
            (OneOf("what", tuple(SIDES), "goods"), FILTER),
            "How many.",
            optional=1,
            extra=MOST_FILTERS - 1,
            says=counted,
            plural=lambda call: counted(call, "s"),
        ),
    ],
    test=[
        Word("holds", (GOOD,), "You hold it.", says="you hold {0}", opposite="you hold no {0}"),
        Word("wealth_at_least", (Value("n", -2, 99),), "You have n M.", says="you have {0:#M} or more"),
    ],
    event=[
        Word("sell", (GOOD,), "You sell it.", says="you sell {0}"),
        Word("paid", (), "You are paid.", says="you are paid"),
        Word("hit", (), "You are hit.", says="you are hit"),
    ],
    filter=[WITHIN],
    side=[narrowed(side, FILTER, "Some of them.") for side in SIDES],
)


def parse(text):
    """As abilities if it opens with one, and else as effects."""
    kind = "ability" if text.startswith(tuple(VOCABULARY.kinds["ability"])) else "effect"
    return VOCABULARY.parse(text, kind, NAMES), kind
