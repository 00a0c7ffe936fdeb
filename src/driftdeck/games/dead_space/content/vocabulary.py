"""The words in which a card's abilities are written: one vocabulary for units and upgrades, and one for events."""

from collections.abc import Iterator
from dataclasses import replace

from driftdeck.games.dead_space.content import phrases
from driftdeck.games.dead_space.content.phrases import MINUS, NOUNS, SIDES, by_count, by_length, crowd, one_of
from driftdeck.games.dead_space.model.catalogue import MOST_RECALLED
from driftdeck.packs.effects import Call, Calls, Nested, OneOf, PackNames, Test, Value, Vocabulary, Word
from driftdeck.packs.effects.targets import MOST_FILTERS, WITHIN, narrowed
from driftdeck.packs.effects.words import IF, WHEN

STATS = ("attack", "defence", "range", "movement")
OWN_LINES = ("BaseLine", "LastLine", "BackLine", "DefenseLine", "NeutralLine", "Centre")
CROWDS = ("friends", "enemies", "everyone")
CHOSEN = ("friend", "enemy")
ONCE_A_CARD = ("grant", "tether", "mine", "deploy", "carry")  # and only on a unit
ON_AN_ENEMY = ("damage", "push", "pull")
MOST_ABILITIES = 6
MOST_CREDITS = 300

_CREDITS, _CARDS, _DAMAGE = Value("credits", 1, MOST_CREDITS), Value("cards", 1, 20), Value("damage", 1, 99)
_AMOUNT, _RADIUS, _STEPS = Value("amount", -99, 99), Value("radius", 0, 99), Value("steps", 1, 99)
_STAT, _SORT = OneOf("stat", STATS), OneOf("sort", (*NOUNS, "any"), "sorts")
_FILTER = OneOf("filter", _SORT.words, "sorts", or_call="filter")


def _stat_changes(*who: str, in_trigger: bool = False) -> list[Word]:
    whom, turns = OneOf("who", who, or_call="side"), Value("turns", 1, 99, floor=1)
    tail = f"for good or for that many turns. Who is {', '.join(who)}."
    more, less, fixed = phrases.change("+", in_trigger), phrases.change(MINUS, in_trigger), phrases.fixing(in_trigger)
    return [
        Word("change", (whom, _STAT, _AMOUNT, turns), f"Adds to a stat, {tail}", 1, says=more, opposite=less),
        Word("set", (whom, _STAT, Value("value", 0, 99), turns), f"Fixes a stat at a value, {tail}", 1, says=fixed),
    ]


def _for_an_enemy(name: str, amount: Value, meaning: str, phrase: str, in_trigger: bool) -> Word:
    """`meaning` and `phrase` have an `@` for whom it is done to."""
    whom = "that enemy or, given a radius, the enemies within that of it"
    one, several = "that enemy", "enemies within {1}"
    if not in_trigger:
        whom, one, several = (
            "a chosen enemy, and enemies within the radius",
            "an enemy",
            "an enemy and those within {1}",
        )
    says = by_count(phrase.replace("@", one), phrase.replace("@", several))
    return Word(name, (amount, _RADIUS), meaning.replace("@", whom), 1, says=says, raises=("kill", "destroyed"))


def _effects(in_trigger: bool) -> list[Word]:
    """What events and triggers share."""
    gain = "you gain {0:# credit(s)} at your next count" if in_trigger else "{0:+# credits} at your next count"
    source = "it" if in_trigger else "your base"
    return [
        Word("income", (_CREDITS,), "Adds credits to your next count.",
             says=by_length(gain, "at your next count, gain {0:# credit(s)}")),
        Word("keep", (_CREDITS,), "Keeps that many of this turn's unspent credits.",
             says="keep up to {0:# unspent credits}"),
        Word("draw", (_CARDS,), "Draws cards now.", says="draw {0:# card(s)}"),
        _for_an_enemy("damage", _DAMAGE, "Damages @.", "deal {0:# damage} to @", in_trigger),
        _for_an_enemy("push", _STEPS, "Pushes @ (DS-38).", f"push @ {{0:# space(s)}} away from {source}", in_trigger),
        _for_an_enemy("pull", _STEPS, "Pulls @ (DS-38).", f"pull @ {{0:# space(s)}} toward {source}", in_trigger),
        Word("spawn", (OneOf("unit", listed="units"), Value("copies", 1, 9)),
             "Puts a new unit on the board, or that many (DS-37).", 1,
             says=by_count("spawn 1 {0}", "spawn {1} \N{MULTIPLICATION SIGN} {0}"), raises=("placed",)),
        Word("recall", (Value("cards", 1, MOST_RECALLED), _SORT),
             "Takes the dearest cards, or those of a sort, back from your discard pile (DS-39).", 1,
             says=phrases.recall),
        Word("discard", (_CARDS,), "Your rival discards cards at random (DS-39).",
             says="your rival discards {0:# card(s)} at random"),
        IF,
    ]  # fmt: skip


def _lacks_an_enemy(trigger: Call) -> str | None:
    occasion = trigger.calls(0)[0].word
    for call in effects_in(trigger.calls(1)) if occasion not in ("attack", "hit") else ():
        if call.word in ON_AN_ENEMY and len(call.arguments) == 1:
            return f"after {occasion} there is no one enemy to {call.word}: give a radius, as in {call.word}(2, 3)"
        if call.word in ("change", "set") and call.arguments[0] == "enemy":
            return f"after {occasion} there is no one enemy: write enemies, or enemies(within(3))"
    return None


_STANDING = [
    Word("income", (_CREDITS,), "Produces credits at each count.",
         says=by_length("{0:+# credits} a turn", "each turn, gain {0:# credit(s)}")),
    Word("keep", (_CREDITS,), "Keeps that many unspent credits for the next count.",
         says="keeps up to {0:# unspent credits}"),
    Word("draw", (_CARDS,), "Draws extra cards each turn.",
         says=by_length("{0:+# card(s)} a turn", "each turn, draw {0:# more card(s)}")),
    Word("repair", (_DAMAGE, _RADIUS), "Each turn, repairs itself and friends within the radius.", 1,
         says=by_count("repairs {0} a turn", "repairs {0} a turn on friends within {1}")),
    Word("aura", (OneOf("who", CROWDS, or_call="side"), _STAT, _AMOUNT, _RADIUS),
         "Adds to a stat of other units while they are within the radius.",
         says=phrases.aura("+"), opposite=phrases.aura(MINUS)),
    Word("splash", (_DAMAGE, _RADIUS), "Its attacks also damage other enemies within the radius of the target.",
         says="also deals {0} within {1} of its target"),
    Word("boost", (_STAT, replace(_AMOUNT, dice=False)), "Adds to its own stat, by what the amount is now (DS-32).",
         says=phrases.boost("+"), opposite=phrases.boost(MINUS)),
    Word("armour", (Value("n", 1, 99, dice=False),), "Takes n off each hit (DS-34).",
         says=by_length("takes {0} off each hit", "each hit on it is reduced by {0}")),
    Word("cloak", (Value("n", 1, 99, dice=False, floor=1),), "Cannot be targeted from beyond n spaces (DS-35).",
         says="cannot be targeted from beyond {0:# space(s)}"),
    Word("attacks", (Value("n", 1, 9, dice=False, floor=1),), "May attack n times a turn (DS-34).",
         says=phrases.attacks),
    Word("return_fire", (), "Fires back, as an Outpost does (DS-34).", says="fires back when attacked"),
    Word("against", (_SORT, Value("damage", 0, 999, dice=False)),
         "Deals this damage to that sort of unit, in place of its attack (DS-34).", says=phrases.against),
    Word("discount", (_SORT, replace(_CREDITS, dice=False)), "Your cards of that sort cost less (DS-40).",
         says=phrases.discount),
    replace(WHEN, check=_lacks_an_enemy),
]  # fmt: skip

_TERMS = {
    "value": [
        Word("count", (OneOf("who", tuple(SIDES)), _FILTER),
             f"How many units there are. Who is {', '.join(SIDES)}.", 1, MOST_FILTERS - 1,
             says=lambda call: crowd(call, ""), plural=crowd),
        *(Word(stat, (), f"Its {stat}.", says=f"its {stat}") for stat in STATS),
        Word("defence_left", (), "Its defence, less its damage.", says="its remaining defence"),
        Word("round", (), "The number of the round.", says="the round number"),
        Word("discards", (), "The cards in your discard pile.",
             says="card in your discard pile", plural="cards in your discard pile"),
    ],
    "test": [
        Word("target_is", (_FILTER,), "The chosen unit, or the enemy that it is fighting, passes the filters.",
             extra=MOST_FILTERS - 1, says=lambda call: f"the target is {one_of(call)}",
             opposite=lambda call: f"the target is not {one_of(call)}"),
    ],
    "filter": [WITHIN],
    "side": [replace(narrowed(side, _FILTER, "Those that pass the filters."), says=crowd) for side in CROWDS],
}  # fmt: skip

UNIT_WORDS = Vocabulary(
    ability=[
        *_STANDING,
        Word("while", (Test(dice=False), Nested("abilities", "lasting ability")),
             "It has those of the abilities above only while the test holds (DS-32).", says=phrases.meanwhile),
        Word("grant", (_STAT, Value("bonus", 1, 20), Value("price", 0, MOST_CREDITS)),
             "Once a turn, sells an upgrade marker for one of your units.", says=phrases.grant),
        *_stat_changes("self", *CROWDS),
        Word("tether", (_STEPS,), "Tethers one friend, and once a turn pulls it toward your base.",
             says="tethers a friend, and pulls it {0:# steps} home"),
        Word("carry", (Value("n", 1, 9, dice=False),), "Takes n Troops along when it moves (DS-36).",
             says="carries up to {0:# Troop(s)}"),
        Word("mine", (_DAMAGE,), "Explodes on an enemy that steps next to it, and is spent.",
             says="deals {0} to an enemy that steps next to it"),
        Word("deploy", (OneOf("line", OWN_LINES),), "May also be placed on any of your Lines as far as that one.",
             says=phrases.deploy),
    ],
    event=[
        Word("turn", (), "Your turn starts, after the count, the draw and repairs.", says="your turn starts"),
        Word("placed", (), "The card is placed, spawned or fitted.", says="it enters play"),
        Word("attack", (), "It has attacked an enemy.", says="it attacks"),
        Word("hit", (), "An enemy has attacked it.", says="it is attacked"),
        Word("kill", (), "Damage that it dealt has destroyed a unit.", says="it kills"),
        Word("destroyed", (), "It has been destroyed.", says="it is destroyed"),
    ],
    effect=[
        Word("repair", (_DAMAGE, _RADIUS), "Repairs it, and friends within the radius.", 1,
             says=by_count("it repairs {0}", "it repairs {0} on friends within {1}")),
        *_stat_changes("self", "enemy", *CROWDS, in_trigger=True),
        *_effects(in_trigger=True),
    ],
    **{"lasting ability": _STANDING},
    **_TERMS,
)  # fmt: skip

EVENT_WORDS = Vocabulary(
    effect=[
        Word("repair", (_DAMAGE, _RADIUS), "Repairs a chosen friend, and friends within the radius.", 1,
             says=by_count("repair {0} on a friendly unit", "repair {0} on a friendly unit and friends within {1}")),
        *_stat_changes(*CHOSEN, *CROWDS),
        *_effects(in_trigger=False),
        Word("only", (_FILTER,), "The chosen unit must pass the filters. A distance is from any unit of yours.",
             extra=MOST_FILTERS - 1, says=phrases.only),
    ],
    **_TERMS,
)  # fmt: skip


def words_for(kind: str) -> tuple[Vocabulary, str]:
    """For a kind of card: its vocabulary, and the kind of word that its cell lists."""
    return (EVENT_WORDS, "effect") if kind == "Event" else (UNIT_WORDS, "ability")


def read_abilities(text: str, kind: str, names: PackNames | None = None) -> Calls:
    """`kind` is the card's. Raises `EffectError`."""
    vocabulary, listed = words_for(kind)
    return vocabulary.parse(text, listed, names)


def effects_in(calls: Calls) -> Iterator[Call]:
    """With those in either branch of an `if`."""
    for call in calls:
        yield call
        if call.word == IF.name:
            yield from effects_in(call.calls(1) + call.calls(2))


def chosen_by(calls: Calls) -> set[str]:
    """Whether an event's effects need a `friend` or an `enemy` to be chosen."""
    usual = {"repair": "friend", **dict.fromkeys(ON_AN_ENEMY, "enemy")}
    named = (
        call.arguments[0] if call.word in ("change", "set") else usual.get(call.word) for call in effects_in(calls)
    )
    return {str(who) for who in named if who in CHOSEN}
