"""The words in which titles, events and missions are written. Each is an `Op`, or else a value or a test."""

from functools import partial

from driftdeck.games.xia.content import phrases
from driftdeck.games.xia.content.phrases import CREDITS, PLACES, ROLL_NAMES, STANDINGS, cube, deed_done, having
from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.terms import Roll
from driftdeck.packs.effects import Nested, OneOf, Test, Value, Vocabulary, Word
from driftdeck.packs.effects.words import IF

CUBES = terms.CARGOES[: terms.CUBE_TYPES]
_DEED, _MEASURE, _WHO = OneOf("deed", terms.DEEDS), OneOf("measure", terms.MEASURES), OneOf("who", terms.CROWDS)
_CUBE, _PLACE = OneOf("cube", CUBES), OneOf("place", terms.WHEREABOUTS)
_FEW, _FAME, _CREDITS = Value("count", 1, 6), Value("fame", 1, 2), Value("credits", 1, 9000)
_HARM = Value("amount", 1, 20)
_Standing = partial(Value, dice=False)  # read at any time
_COUNT, _AMOUNT = _Standing("count", 1, 99, floor=1), _Standing("amount", 0, 99_000)


def _for_captains(name: str, value: Value, help: str, says: str, opposite: str = "") -> Word:
    phrase, negative = partial(phrases.touched, how=says), partial(phrases.touched, how=opposite)
    return Word(name, (_WHO, value, Test()), help, optional=1, says=phrase, opposite=negative if opposite else "")


def _branching(effects: list[Word], kind: str) -> list[Word]:
    return [*effects, Word(IF.name, (Test(), Nested("then", kind), Nested("else", kind)), IF.help, optional=1)]


# fmt: off
_OBJECTIVES = [
    Word("do", (_DEED, _COUNT), "Do it that often after the title appears.", says=deed_done),
    Word("in_one_turn", (_DEED, _COUNT), "Do it that often in one turn.",
         says=lambda call: f"{deed_done(call)} in one turn"),
    Word("have", (_MEASURE, _AMOUNT), "Have at least that much.", says=having),
    Word("at_most", (_MEASURE, _AMOUNT), "Have at most that much.", says=having),
    Word("be_at", (_PLACE,), "Be there.", says=lambda call: f"end your turn {PLACES[call.name(0)]}"),
    Word("meet", (Test(dice=False),), "The test holds.", says="end a turn when {0}"),
]
_SKILLS = [
    Word("bonus", (OneOf("roll", terms.ROLLS[: Roll.SPAWN]), _Standing("amount", -5, 5)), "Adds to one kind of roll.",
         says=lambda call: f"a captain's rolls for {ROLL_NAMES[call.name(0)]} get {{1:+#|+#|a bonus}}"),
    Word("discount", (OneOf("price", terms.PRICES), _Standing("credits", -9000, 9000)), "Comes off one kind of price.",
         says=partial(phrases.repriced, direction="less"), opposite=partial(phrases.repriced, direction="more")),
    Word("premium", (_CUBE, _Standing("credits", 1, 9000)), "Each such cube sells for that much more.",
         says=lambda call: f"each {cube(call)} cube sells for {{1:# cr more|# cr more|a premium}}"),
    Word("while", (Test(dice=False), Nested("skills", "skill")), "Words of this table that count while the test holds.",
         says="while {0}, {1}"),
]
_RULES = [
    Word("reward", (_DEED, _CREDITS), "Pays a captain each time that they do it.",
         says=lambda call: f"captains gain {{1:{CREDITS}}} each time they {phrases.each_deed(call)}"),
    Word("race", (_DEED, _COUNT, _FAME), "The first to do it that often gains fame.",
         says=lambda call: f"the first captain to {deed_done(call)} gains {{2:# fame}}"),
    Word("tour", (_Standing("count", 1, 6, floor=1), _FAME),
         "The first to enter that many different mission points gains fame.",
         says="the first captain to enter {0:# different mission point(s)} gains {1:# fame}"),
    Word("hot_ships", (_Standing("credits", 1, 9000), _Standing("credits", 1, 9000)),
         "At outlaw planets, ships cost that much less and bring that bounty.",
         says="at outlaw planets, ships cost {0:# cr less|# cr less|less by an amount}, and come with "
              f"{{1:{phrases.UNITS['bounty']}}}"),
    Word("linked_spawns", (), "Spawn points are linked like gates.",
         says="for 1 movement, a ship can jump from any spawn point to any vacant one"),
    Word("gates_closed", (), "No gate works.", says="no gate works"),
    Word("ceasefire", (), "No ship attacks.", says="no ship can attack"),
    Word("great_comet", (), "Marks a line through a planet. At the end it is swept, and the planet turns to ice.",
         says="a great comet's line is marked on the map. At the end it destroys every ship and cube there, "
              "and turns the planet in its path to ice"),
]
_HARMLESS = [
    _for_captains("credits", Value("credits", -9000, 9000),
                  "They gain or lose credits. A test, here and after any other who, leaves out those who fail it.",
                  f"gains {{1:{CREDITS}}}", f"loses {{1:{CREDITS}}}"),
    _for_captains("bounty", _CREDITS, "They gain a bounty.", f"gains {{1:{phrases.UNITS['bounty']}}}"),
    _for_captains("energy", Value("amount", -20, 20), "They gain or lose energy.",
                  "gains {1:# energy}", "loses {1:# energy}"),
    _for_captains("fame", _FAME, "They gain fame.", "gains {1:# fame}"),
    _for_captains("mend", _FEW, "They remove damage.", "removes {1:# damage}"),
    Word("stock", (_CUBE, Value("amount", -6, 6)), "A section of the Economy gains or loses cubes.",
         says=lambda call: f"the Economy gains up to {{1:# {cube(call)}}}",
         opposite=lambda call: f"the Economy loses up to {{1:# {cube(call)}}}"),
    Word("new_economy", (), "Every section of the Economy is rolled again.",
         says="every section of the Economy is rolled again"),
    Word("chart", (_FEW,), "Sectors are laid at random edges of the map.",
         says="the map gains {0:# sector(s)}, at random edges"),
    Word("scatter", (_CUBE, _FEW), "Cubes appear on random plain hexes.",
         says=lambda call: f"the map is strewn with {{1:# {cube(call)}}}"),
    Word("new_tokens", (_FEW,), "Emptied exploration hexes get new tokens.",
         says="the map gains up to {0:# exploration token(s)}, where others were taken"),
    Word("new_relics", (_FEW,), "Each dead world on the map gains relics.",
         says="each dead world on the map gains {0:# relic(s)}"),
]
# Only what comes after a round's warning may destroy a ship.
_HARMFUL = [
    _for_captains("damage", _HARM, "They take damage, which shields can block. Only in an event's then.",
                  "takes {1:# damage}, which shields can block"),
    _for_captains("ice", _HARM, "They take ice damage, which shields can block. Only in an event's then.",
                  "takes {1:# ice damage}, which shields can block"),
]
_TERMS = [
    Word("only_if", (Test(dice=False),), "It can be delivered only while the test holds.",
         says="they can deliver it only if {0}"),
    Word("extra_pay", (Value("credits", -9000, 9000),), "Added to its pay on delivery. Pay never falls below 0.",
         says="it pays {0:# cr more|# cr more|a bonus}", opposite="it pays {0:# cr less|# cr less|less by an amount}"),
]
_VALUES = [
    Word("credits", (), "The captain's credits.", says="their balance", unit=CREDITS),
    Word("bounty", (), "The bounty on the captain.", says="their bounty", unit=CREDITS),
    Word("fame", (), "The captain's fame.", says="their fame"),
    Word("energy", (), "The captain's energy.", says="their energy"),
    Word("damage", (), "The damage on the captain's ship, ice included.", says="their damage"),
    Word("tier", (), "The tier of the captain's ship.", says="their ship's tier"),
    Word("round", (), "The round, from 1.", says="the round's number"),
    Word("count", (OneOf("things", (*CUBES, *phrases.COUNTED)),),
         "How many the captain has. missions are those delivered; sectors and outlaws are those in the game.",
         says=phrases.counted, plural=partial(phrases.counted, ending="s")),
    Word("stock", (_CUBE,), "How many the Economy has.", says=lambda call: f"{cube(call)} cube in the Economy",
         plural=lambda call: f"{cube(call)} cubes in the Economy"),
]
_TESTS = [
    Word("holds", (_CUBE,), "The captain has such a cube.",
         says=lambda call: f"they hold {cube(call)}", opposite=lambda call: f"they hold no {cube(call)}"),
    Word("at", (_PLACE,), "The captain is there.", says=lambda call: f"they are {PLACES[call.name(0)]}",
         opposite=lambda call: f"they are not {PLACES[call.name(0)]}"),
    Word("among", (OneOf("crowd", tuple(STANDINGS)),), "The captain is one of them.",
         says=lambda call: f"they are {STANDINGS[call.name(0)]}",
         opposite=lambda call: f"they are not {STANDINGS[call.name(0)]}"),
]
# fmt: on

VOCABULARY = Vocabulary(
    objective=_OBJECTIVES,
    skill=_SKILLS,
    rule=[*_SKILLS, *_RULES],
    effect=_branching(_HARMLESS, "effect"),
    outcome=_branching([*_HARMLESS, *_HARMFUL], "outcome"),
    term=_TERMS,
    value=_VALUES,
    test=_TESTS,
)
_CELLS = {
    "objective": "A title's `objective`",
    "skill": "A title's `skill`, or an event's `during`",
    "outcome": "An event's `now` or `then`",
    "term": "A mission's `terms`",
    "value": "Values",
    "test": "Tests",
}


def word_lists() -> str:
    """Every word, and every name that one takes, in Markdown."""
    tables = {heading: VOCABULARY.table(kind) for kind, heading in _CELLS.items()}
    tables["Only an event's `during`"] = Vocabulary(rule=_RULES).table("rule")
    parameters = [each for words in VOCABULARY.kinds.values() for word in words.values() for each in word.parameters]
    names = {each.label: each.words for each in parameters if isinstance(each, OneOf)}
    lists = "\n".join(f"- **{label}:** `{'`, `'.join(words)}`" for label, words in names.items())
    return "\n\n".join([*(table.replace("Word", heading, 1) for heading, table in tables.items()), lists])
