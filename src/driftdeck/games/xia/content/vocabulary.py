"""The words in which titles and events are written. Each is an `Op` of the same name."""

from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.cards import Clause
from driftdeck.games.xia.model.terms import NONE, Roll
from driftdeck.packs.effects import Number, OneOf, Vocabulary, Word

_DEED, _MEASURE, _WHO = OneOf("deed", terms.DEEDS), OneOf("measure", terms.MEASURES), OneOf("who", terms.CROWDS)
_CUBE = OneOf("cube", terms.CARGOES[: terms.CUBE_TYPES])
_COUNT, _FEW, _FAME = Number("count", 1, 99), Number("count", 1, 6), Number("fame", 1, 2)
_AMOUNT, _CREDITS = Number("amount", 0, 99_000), Number("credits", 1, 9000)
_SIGNED_CREDITS = Number("credits", -9000, 9000)

_SKILLS = [
    Word("bonus", (OneOf("roll", terms.ROLLS[: Roll.SPAWN]), Number("amount", -5, 5)), "Adds to one kind of roll."),
    Word("discount", (OneOf("price", terms.PRICES), _SIGNED_CREDITS), "Comes off one kind of price."),
]
_HARMLESS = [
    Word("credits", (_WHO, _SIGNED_CREDITS), "They gain or lose credits."),
    Word("bounty", (_WHO, _CREDITS), "They gain a bounty."),
    Word("energy", (_WHO, Number("amount", -20, 20)), "They gain or lose energy."),
    Word("fame", (_WHO, _FAME), "They gain fame."),
    Word("mend", (_WHO, _FEW), "They remove damage."),
    Word("stock", (_CUBE, Number("amount", -6, 6)), "A section of the Economy gains or loses cubes."),
    Word("new_economy", (), "Every section of the Economy is rolled again."),
    Word("chart", (_FEW,), "Sectors are laid at random edges of the map."),
    Word("scatter", (_CUBE, _FEW), "Cubes appear on random plain hexes."),
    Word("new_tokens", (_FEW,), "Emptied exploration hexes get new tokens."),
    Word("new_relics", (_FEW,), "Each dead world on the map gains relics."),
]

VOCABULARY = Vocabulary(
    objective=[
        Word("do", (_DEED, _COUNT), "Do it that often after the title appears."),
        Word("in_one_turn", (_DEED, _COUNT), "Do it that often in one turn."),
        Word("have", (_MEASURE, _AMOUNT), "Have at least that much."),
        Word("at_most", (_MEASURE, _AMOUNT), "Have at most that much."),
        Word("be_at", (OneOf("place", terms.WHEREABOUTS),), "Be there."),
    ],
    skill=_SKILLS,
    rule=[
        *_SKILLS,
        Word("premium", (_CUBE, _CREDITS), "Each such cube sells for that much more."),
        Word("reward", (_DEED, _CREDITS), "Pays a captain each time that they do it."),
        Word("race", (_DEED, _COUNT, _FAME), "The first to do it that often gains fame."),
        Word("tour", (_FEW, _FAME), "The first to enter that many different mission points gains fame."),
        Word("hot_ships", (_CREDITS, _CREDITS), "At outlaw planets, ships cost that much less and bring that bounty."),
        Word("linked_spawns", (), "Spawn points are linked like gates."),
        Word("gates_closed", (), "No gate works."),
        Word("ceasefire", (), "No ship attacks."),
        Word("great_comet", (), "Marks a line through a planet. At the end it is swept, and the planet turns to ice."),
    ],
    effect=_HARMLESS,
    # Only what comes after a round's warning may destroy a ship.
    outcome=[
        *_HARMLESS,
        Word("damage", (_WHO, Number("amount", 1, 20)), "They take damage, which shields can block."),
        Word("ice", (_WHO, Number("amount", 1, 20)), "They take ice damage, which shields can block."),
    ],
)


def read_clauses(text: str, kind: str) -> list[Clause]:
    """Raises `EffectError`."""
    clauses = []
    for call in VOCABULARY.parse(text, kind):
        arguments = list(zip(VOCABULARY.kinds[kind][call.word].parameters, call.arguments, strict=True))
        things = [parameter.words.index(str(value)) for parameter, value in arguments if isinstance(parameter, OneOf)]
        numbers = [value for _, value in arguments if isinstance(value, int)]
        clauses.append(Clause(terms.OPS.index(call.word), [*things, NONE][0], *[*numbers, 0, 0][:2]))
    return clauses
