"""The words in which a pack writes its encounters and abilities."""

from driftdeck.games.spaceshipped.model.pieces import MOST_OPTIONS
from driftdeck.packs.effects import Call, Nested, Number, OneOf, Vocabulary, Word

RESOURCES, UPGRADE_TAGS, ENCOUNTER_TAGS = "resources", "upgrade tags", "encounter tags"
TYPES = ("Ship", "Crew", "Equipment")
NEVER_SOLD = ("crystal", "upgrades", *TYPES)
GROUPS = ("resources", *NEVER_SOLD)
RESERVED = (*GROUPS, "any")


def _has_a_free_option(call: Call) -> str | None:
    options = [call.calls(index) for index in range(len(call.arguments))]
    if all(option and option[0].word == "only_if" for option in options):
        return "every option of this choose has an only_if, so none might be open: add one without, such as nothing"
    return None


def _can_be_sold(call: Call) -> str | None:
    what = call.name(0)
    if call.name(1) == "sell" and what in NEVER_SOLD:
        return f"only Resources can be sold, so this would change nothing: did you mean price({what}, buy, ...)?"
    return None


_WHAT = OneOf("what", GROUPS, RESOURCES)
_RESOURCE = OneOf("resource", ("any",), RESOURCES)
_TEST = Nested("test", "test", single=True)
_ENCOUNTER_TAG = OneOf("tag", listed=ENCOUNTER_TAGS)
_PRICE = (_WHAT, OneOf("side", ("buy", "sell", "both")), Number("n", -99, 99))
_PRICE_HELP = (
    "what is a Resource's name, resources, crystal, upgrades, Ship, Crew or Equipment; side is buy, sell or both. "
    "Only Resources are sold."
)

_EFFECTS = [
    Word("wealth", (Number("n", -99, 99),), "Gain n M, or lose it if n is negative."),
    Word("damage", (Number("n", 1, 9),), "Take n damage."),
    Word("repair", (Number("n", 1, 9),), "Regain n condition, up to the maximum."),
    Word("price", _PRICE, f"Add n to prices in this turn's Market. {_PRICE_HELP}", check=_can_be_sold),
    Word("close", (_WHAT,), "It cannot be bought or sold in this turn's Market."),
    Word("lose", (_RESOURCE,), "Return a Resource of that name, or any, from cargo to the Resource row."),
    Word("take", (_RESOURCE,), "You may load a Resource of that name, or any, free from the Resource row."),
    Word("enemy", (Number("n", -20, 20),), "Add n to the Enemy value, kept between 1 and the stage's start."),
    Word(
        "if",
        (_TEST, Nested("then", "effect"), Nested("else", "effect")),
        "Run then if the test holds, and else if not. else may be left out.",
        optional=1,
    ),
    Word(
        "choose",
        (Nested("option", "option"), Nested("option", "option")),
        f"The player picks one of up to {MOST_OPTIONS} lists of effects. Write nothing for an empty one.",
        extra=MOST_OPTIONS - 2,
        check=_has_a_free_option,
    ),
]

VOCABULARY = Vocabulary(
    effect=_EFFECTS,
    option=[
        *_EFFECTS,
        Word(
            "only_if",
            (_TEST, Nested("effects", "effect")),
            "An option of choose that is open only if the test holds.",
            alone=True,
        ),
    ],
    test=[
        Word(
            "holds",
            (OneOf("item", ("any", "crystal"), RESOURCES),),
            "Test: the cargo has a Resource of that name, any Resource, or a crystal.",
        ),
        Word("installed", (OneOf("tag", listed=UPGRADE_TAGS),), "Test: an installed Upgrade has the tag."),
        Word("wealth_at_least", (Number("n", -2, 99),), "Test: wealth is n M or more."),
        Word("shields_up", (), "Test: condition is above the hull."),
    ],
    ability=[
        Word("shields", (Number("n", 1, 2),), "A shield rating of n. It makes the card Shielding."),
        Word("cargo", (Number("n", 1, 5),), "n more cargo spaces."),
        Word("price", _PRICE, f"Add n to prices in every Market. {_PRICE_HELP}", check=_can_be_sold),
        Word("reduce", (_ENCOUNTER_TAG, Number("n", 1, 9)), "Each damage from an encounter with the tag is n less."),
        Word("skip", (_ENCOUNTER_TAG,), "You may ignore an encounter with the tag."),
        Word("each_turn", (Nested("effects", "effect"),), "Run the effects before each Orbital encounter."),
        Word("second_slot", (), "Two Equipment may be installed."),
    ],
)
