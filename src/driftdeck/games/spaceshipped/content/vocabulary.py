"""The words in which a pack writes its encounters and abilities."""

from functools import partial

from driftdeck.games.spaceshipped.content import phrases
from driftdeck.games.spaceshipped.content.phrases import NEVER_SOLD, TYPES, filled, resource_text
from driftdeck.games.spaceshipped.model.pieces import MOST_CARDS, MOST_OPTIONS
from driftdeck.packs.effects import Call, Calls, Nested, Number, OneOf, Term, Test, Value, Vocabulary, Word
from driftdeck.packs.effects.wording import Wording
from driftdeck.packs.effects.words import IF, WHEN

RESOURCES, UPGRADE_TAGS, ENCOUNTER_TAGS = "resources", "upgrade tags", "encounter tags"
GROUPS = ("resources", *NEVER_SOLD)
RESERVED = (*GROUPS, "any")


def options_of(choose: Call) -> list[tuple[Term | None, Calls]]:
    """Each option's test, if it has one, and its effects."""
    options = [choose.calls(index) for index in range(len(choose.arguments))]
    return [
        (each[0].term(0), each[0].calls(1)) if each and each[0].word == "only_if" else (None, each) for each in options
    ]


def option_texts(choose: Call) -> list[str]:
    return [
        WORDING.clause(effects) + (f" (only if {WORDING.test(test)})" if test else "")
        for test, effects in options_of(choose)
    ]


def zone_of(count: Call) -> str:
    """Unless a count says where, items are counted in the cargo and Upgrades on the ship."""
    if len(count.arguments) > 1:
        return count.name(1)
    return "installed" if count.word == "tagged" or count.name(0) in ("upgrades", *TYPES) else "cargo"


def _counted(template: str, count: Call) -> str:
    return f"{phrases.fill(template, 0, count)} {phrases.WHERE[zone_of(count)]}"


def _has_no_place_0(call: Call) -> str | None:
    return "places count from 1 at the right, or from -1 at the left" if 0 in call.arguments else None


def _has_a_free_option(call: Call) -> str | None:
    if all(test for test, _ in options_of(call)):
        return "every option of this choose has an only_if, so none might be open: add one without, such as nothing"
    return None


def _can_be_sold(call: Call) -> str | None:
    what = call.name(0)
    if call.name(1) == "sell" and what in NEVER_SOLD:
        return f"only Resources can be sold, so this would change nothing: did you mean price({what}, buy, ...)?"
    return None


_WHAT = OneOf("what", GROUPS, RESOURCES)
_RESOURCE = OneOf("resource", ("any",), RESOURCES)
_ENCOUNTER_TAG = OneOf("tag", listed=ENCOUNTER_TAGS)
_UPGRADE_TAG = OneOf("tag", listed=UPGRADE_TAGS)
_ITEM = OneOf("item", ("any", "crystal"), RESOURCES)
_KIND = OneOf("kind", ("any", *NEVER_SOLD), RESOURCES)
_WHERE = OneOf("where", ("cargo", "installed", "upgrades", "resources"))
_ROW = OneOf("row", tuple(phrases.ROWS))
_FRONT_ROW = OneOf("row", ("upgrades", "resources"))
_PLACE = Value("place", -MOST_CARDS, MOST_CARDS)
_FIXED_PLACE = Number("place", -MOST_CARDS, MOST_CARDS)
_POINTS = (Value("n", 1, 9),)
_HARM = ("damaged", "destroyed")
_PRICE_HELP = (
    "what is a Resource's name, resources, crystal, upgrades, Ship, Crew or Equipment; side is buy, sell or both. "
    "Only Resources are sold."
)


def _price(standing: bool) -> Word:
    parameters = (_WHAT, OneOf("side", ("buy", "sell", "both")), Value("n", -99, 99, dice=not standing))
    says, opposite = (
        partial(phrases.price, more=more, ending="" if standing else " this turn") for more in (True, False)
    )
    where = "every" if standing else "this turn's"
    return Word(
        "price",
        parameters,
        f"Add n to prices in {where} Market. {_PRICE_HELP}",
        check=_can_be_sold,
        says=says,
        opposite=opposite,
    )


_EFFECTS = [
    Word(
        "wealth",
        (Value("n", -99, 99),),
        "Gain n M, or lose it if n is negative.",
        says="gain {0:#M}",
        opposite="lose {0:#M}",
        raises=_HARM,
    ),
    Word("damage", _POINTS, "Take n damage.", says="take {0:# damage}", raises=_HARM),
    Word(
        "damage_shields",
        _POINTS,
        "Take n damage to the shields only.",
        says="take {0:# damage} to your shields only",
        raises=("damaged",),
    ),
    Word(
        "damage_hull",
        _POINTS,
        "Take n damage to the hull, past any shields.",
        says="take {0:# damage} straight to your hull",
        raises=_HARM,
    ),
    Word("repair", _POINTS, "Regain n condition, up to the maximum.", says="repair {0}"),
    Word("stay_at", _POINTS, "Raise condition to n, if it is lower.", says="stay at {0:# condition}"),
    _price(standing=False),
    Word(
        "close",
        (_WHAT,),
        "It cannot be bought or sold in this turn's Market.",
        says=filled("no trade in <all> this turn"),
    ),
    Word(
        "lose",
        (_RESOURCE,),
        "Return a Resource of that name, or any, from cargo to the Resource row.",
        says=lambda call: f"lose {resource_text(call.name(0))}",
    ),
    Word(
        "take",
        (_RESOURCE,),
        "You may load a Resource of that name, or any, free from the Resource row.",
        says=lambda call: f"you may take {resource_text(call.name(0))} free",
    ),
    Word(
        "enemy",
        (Value("n", -20, 20),),
        "Add n to the Enemy value, kept between 1 and the stage's start.",
        says="the Enemy falls back by {0}",
        opposite="the Enemy closes in by {0}",
    ),
    Word(
        "give_up",
        (OneOf("type", TYPES[1:]),),
        "Put your Crew, or an Equipment, in the Upgrade row. With no type, the card that has this ability.",
        optional=1,
        says=phrases.give_up,
    ),
    Word(
        "swap",
        (_ROW, _PLACE, _PLACE),
        "Swap two cards of colonies, upgrades or resources. Place 1 is the rightmost, and -1 the leftmost.",
        check=_has_no_place_0,
        says=phrases.swap,
    ),
    Word(
        "move",
        (_FRONT_ROW, _PLACE, _FRONT_ROW),
        "Move a card to the left end of the second row. Each row is upgrades or resources.",
        check=_has_no_place_0,
        says=phrases.move,
    ),
    Word(
        "flip",
        (_FRONT_ROW, _PLACE, _PLACE),
        "A card of upgrades or resources changes places with the Colony at the second place, and both flip.",
        check=_has_no_place_0,
        says=phrases.flip,
    ),
    Word(
        "peek",
        (_ROW, _PLACE),
        "Look at a card's other side.",
        check=_has_no_place_0,
        says=filled("look at the other side of <card>"),
    ),
    IF,
    Word(
        "choose",
        (Nested("option", "option"), Nested("option", "option")),
        f"The player picks one of up to {MOST_OPTIONS} lists of effects. Write nothing for an empty one.",
        extra=MOST_OPTIONS - 2,
        check=_has_a_free_option,
        says=lambda call: f"either {', or '.join(option_texts(call))}",
    ),
]
_ONLY_IF = Word(
    "only_if",
    (Test(dice=False), Nested("effects", "effect")),
    "An option of choose that is open only if the test holds.",
    alone=True,
)

VOCABULARY = Vocabulary(
    effect=_EFFECTS,
    option=[*_EFFECTS, _ONLY_IF],
    value=[
        Word("wealth", (), "Your wealth.", says="your wealth", unit="#M"),
        Word("condition", (), "Your hull and shields that are left.", says="your condition"),
        Word("hull", (), "Your hull that is left.", says="your hull"),
        Word(
            "shields",
            (),
            "Your shields that are left.",
            says="your shield strength",
        ),
        Word("free_spaces", (), "Your empty cargo spaces.", says="empty cargo space", plural="empty cargo spaces"),
        Word("enemy", (), "The Enemy value.", says="the Enemy value"),
        Word("turn", (), "The turn's number.", says="the turn's number"),
        Word(
            "count",
            (_KIND, _WHERE),
            "How many cards. kind is a Resource's name, any, crystal, upgrades, Ship, Crew or Equipment. "
            "where is cargo, installed, upgrades or resources. "
            "If it is left out, items are counted in the cargo, and Upgrades if installed.",
            optional=1,
            says=partial(_counted, "<one>"),
            plural=partial(_counted, "<all>"),
        ),
        Word(
            "tagged",
            (_UPGRADE_TAG, _WHERE),
            "How many Upgrades have the tag. where is as for count.",
            optional=1,
            says=partial(_counted, "{0} Upgrade"),
            plural=partial(_counted, "{0} Upgrades"),
        ),
        Word(
            "cost",
            (_FRONT_ROW, _FIXED_PLACE),
            "The printed cost of the Upgrade at that place, or 0. place is a plain number.",
            check=_has_no_place_0,
            says=filled("the cost of <card>"),
            unit="#M",
        ),
    ],
    test=[
        Word(
            "holds",
            (_ITEM,),
            "The cargo has a Resource of that name, any Resource, or a crystal.",
            says=filled("you hold <a>"),
            opposite=filled("you hold no <one>"),
        ),
        Word(
            "installed",
            (_UPGRADE_TAG,),
            "An installed Upgrade has the tag.",
            says=phrases.installed,
            opposite="you have no {0} Upgrade",
        ),
        Word(
            "wealth_at_least",
            (Value("n", -2, 99),),
            "Wealth is n M or more.",
            says="you have {0:#M} or more",
            opposite="you have under {0:#M}",
        ),
        Word("shields_up", (), "You have a shield left.", says="your shields are up", opposite="your shields are down"),
        Word(
            "at",
            (_FRONT_ROW, _FIXED_PLACE, _KIND),
            "The card at that place of upgrades or resources is of the kind. place is a plain number.",
            check=_has_no_place_0,
            says=filled("<card> is <a>", 2),
            opposite=filled("<card> is not <a>", 2),
        ),
    ],
    ability=[
        Word(
            "shields",
            (Number("n", 1, 2),),
            "A shield rating of n, a plain number. It makes the card Shielding.",
            says="{0:# shield(s)}",
        ),
        Word("cargo", (Number("n", 1, 5),), "n more cargo spaces. n is a plain number.", says="{0:+# cargo space(s)}"),
        _price(standing=True),
        Word(
            "reduce",
            (_ENCOUNTER_TAG, Value("n", 1, 9, dice=False)),
            "Each damage from an encounter with the tag is n less.",
            says=phrases.reduce,
        ),
        Word("skip", (_ENCOUNTER_TAG,), "You may ignore an encounter with the tag.", says="may skip {0} encounters"),
        Word(
            "each_turn",
            (Nested("effects", "effect"),),
            "Run the effects before each Orbital encounter.",
            says="each turn, {0}",
        ),
        Word("second_slot", (), "Two Equipment may be installed.", says="two Equipment slots"),
        WHEN,
    ],
    event=[
        Word("turn", (), "A turn begins.", says="a turn begins"),
        Word("market", (), "The Market opens.", says="the Market opens"),
        Word(
            "buy", (_ITEM,), "You buy a Resource of that name, any Resource, or a crystal.", says=filled("you buy <a>")
        ),
        Word("sell", (_RESOURCE,), "You sell a Resource of that name, or any.", says=filled("you sell <a>")),
        Word(
            "install",
            (OneOf("type", ("upgrades", *TYPES)),),
            "You install a Ship, a Crew, Equipment, or any of the upgrades. This card counts.",
            says=filled("you install <a>"),
        ),
        Word("damaged", (), "You lose condition to damage, and survive.", says="you take damage"),
        Word(
            "destroyed", (), "Your hull reaches 0. You lose unless the effects raise it.", says="you would be destroyed"
        ),
        Word("capture", (), "The Enemy captures its first Crystal.", says="the Enemy captures a Crystal"),
    ],
)
WORDING = Wording(VOCABULARY)
