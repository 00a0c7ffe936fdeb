"""The phrases of words whose text depends on their arguments. Each gives a template for `Wording`."""

from collections.abc import Callable, Sequence

from driftdeck.packs.effects import Call
from driftdeck.packs.effects.targets import targets_in

MINUS = "\N{MINUS SIGN}"
NOUNS = ("Troop", "Vehicle", "Outpost", "Structure", "Upgrade", "Event", "Base")
SIDES = {"friends": "friendly", "others": "other friendly", "enemies": "enemy", "everyone": ""}
WHO = {
    "self": "this unit", "friend": "one friendly unit", "enemy": "one enemy",
    "friends": "friendly units", "enemies": "enemies", "everyone": "all units",
}  # fmt: skip
IN_A_TRIGGER = WHO | {"self": "it", "enemy": "that enemy"}

Template = Callable[[Call], str]


def is_short(call: Call, index: int = 0) -> bool:
    """Whether the argument reads as one figure: a number, or dice."""
    term = call.term(index)
    return isinstance(term, int) or term.word == "d"


def by_length(short: str, long: str) -> Template:
    return lambda call: short if is_short(call) else long


def by_count(fewer: str, more: str) -> Template:
    """For a word whose second argument may be left out."""
    return lambda call: more if len(call.arguments) > 1 else fewer


def things(names: Sequence[str], noun: str = "unit") -> str:
    """`Troop`, `Flying Vehicle`, `Militia unit`."""
    kinds = [name for name in names if name in NOUNS]
    return " ".join([*(name for name in names if name not in (*NOUNS, "any")), *(kinds or [noun])])


def crowd(call: Call, ending: str = "s") -> str:
    """`other friendly Troops within 3 spaces`, for a count, a narrowed side or a list of filters."""
    targets = targets_in(*call.arguments) if call.word == "count" else targets_in(call)
    within = "" if targets.within is None else f" within {targets.within} space{'s' * (targets.within != 1)}"
    return f"{SIDES.get(targets.side, '')} {things(targets.names)}{ending}{within}".strip()


def one_of(call: Call) -> str:
    named = crowd(call, "")
    return f"{'an' if named[0] in 'AEIOUaeio' else 'a'} {named}"


def _whom(call: Call, names: dict[str, str]) -> str:
    return "{0}" if isinstance(call.arguments[0], Call) else names[call.name(0)]


def _turns(call: Call) -> str:
    return " for {3:# turn(s)}" * (len(call.arguments) > 3)


def change(sign: str, in_trigger: bool) -> Template:
    def phrase(call: Call) -> str:
        amount, who = f"{{2:{sign}# {call.name(1)}}}{_turns(call)}", call.arguments[0]
        if in_trigger:
            return f"{_whom(call, IN_A_TRIGGER)} get{'s' * (who in ('self', 'enemy'))} {amount}"
        return amount if who == "self" else f"{_whom(call, WHO)}: {amount}"

    return phrase


def fixing(in_trigger: bool) -> Template:
    if in_trigger:
        return lambda call: f"the {{1}} of {_whom(call, IN_A_TRIGGER | {'self': 'this unit'})} is {{2}}{_turns(call)}"
    return lambda call: f"{_whom(call, WHO)}: {{1}} is {{2}}{_turns(call)}"


def aura(sign: str) -> Template:
    return lambda call: f"{_whom(call, WHO)} within {{3}}: {{2:{sign}# {call.name(1)}}}"


def boost(sign: str) -> Template:
    return lambda call: f"{{1:{sign}# {call.name(0)}}}"


def grant(call: Call) -> str:
    return f"each turn, sells {{1:+# {call.name(0)}}} for {{2:# credits}}"


def deploy(call: Call) -> str:
    return f"may start as far as {'the centre Line' if call.name(0) == 'Centre' else 'your {0}'}"


def against(call: Call) -> str:
    match call.term(1):
        case Call("*", (2 | 3 as times, Call("attack")) | (Call("attack"), 2 | 3 as times)):
            return f"{'double' if times == 2 else 'triple'} damage to {things([call.name(0)])}s"
    return f"against {things([call.name(0)])}s, deals {{1:# damage}}"


def discount(call: Call) -> str:
    less = "{1} less" if is_short(call, 1) else "less, by {1},"
    return f"your {things([call.name(0)], 'card')}s cost {less} while it stands"


def attacks(call: Call) -> str:
    return "attacks twice a turn" if call.term(0) == 2 else "makes {0:# attack(s)} a turn"


def recall(call: Call) -> str:
    cards = things([call.name(1)] if len(call.arguments) > 1 else [], "card")
    if call.term(0) == 1:
        return f"take the dearest {cards} back from your discard pile"
    return f"take back {{0:# {cards}(s)}} from your discard pile, dearest first"


def meanwhile(call: Call) -> str:
    match call.term(0):
        case Call("<", (Call("*", (2, Call("defence_left")) | (Call("defence_left"), 2)), Call("defence"))):
            return "while it is below half of its defence, {1}"
        case Call("<", (Call("defence_left"), Call("defence"))):
            return "while it is damaged, {1}"
    return "while {0}, {1}"


def only(call: Call) -> str:
    return f"choose only {one_of(call)}" + " of your units" * (targets_in(call).within is not None)
