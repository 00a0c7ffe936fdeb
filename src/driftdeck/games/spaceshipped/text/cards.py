"""The words on a card, generated from its effects so that the two cannot disagree."""

from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presenter import counted, join
from driftdeck.games.spaceshipped.content.loading import options_of
from driftdeck.games.spaceshipped.content.vocabulary import NEVER_SOLD
from driftdeck.packs.effects import Call, Calls

GROUPS = {"resources": "Resources", "crystal": "Crystals", "upgrades": "Upgrades", "Ship": "Ships", "Crew": "Crews"}
MINUS = "\N{MINUS SIGN}"


def money(amount: int) -> str:
    return f"{amount}M".replace("-", MINUS)


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", MINUS)


def sentence(text: str) -> str:
    return f"{opening(text)}."


def effects_text(effects: Calls) -> str:
    """A sentence for each effect."""
    return " ".join(sentence(_effect(each)) for each in effects) or "Nothing happens."


def option_texts(choose: Call) -> list[str]:
    return [_option(tests, effects) for tests, effects in options_of(choose)]


def chosen_text(choose: Call, option: int) -> str:
    """An option without its test, which no longer matters."""
    return _clause(options_of(choose)[option][1])


def resource_text(name: str) -> str:
    return "a Resource" if name == "any" else f"1 {name}"


def condition_text(test: Call, holds: bool = True) -> str:
    match test.word:
        case "holds":
            kind = {"any": "Resource", "crystal": "Crystal"}.get(test.name(0))
            if not holds:
                return f"you hold no {kind or test.name(0)}"
            return f"you hold a {kind}" if kind else f"you hold {test.name(0)}"
        case "installed":
            article = "an" if test.name(0)[0] in "aeiou" else "a"
            return f"you have {article if holds else 'no'} {test.name(0)} Upgrade"
        case "wealth_at_least":
            return f"you have {money(test.number(0))} or more" if holds else f"you have under {money(test.number(0))}"
    return f"your shields are {'up' if holds else 'down'}"


def _effect(call: Call) -> str:
    match call.word:
        case "wealth":
            return f"{'lose' if call.number(0) < 0 else 'gain'} {money(abs(call.number(0)))}"
        case "damage":
            return f"take {call.number(0)} damage"
        case "repair":
            return f"repair {call.number(0)}"
        case "price":
            return f"{_price(call)} this turn"
        case "close":
            return f"no trade in {GROUPS.get(call.name(0), call.name(0))} this turn"
        case "lose":
            return f"lose {resource_text(call.name(0))}"
        case "take":
            return f"you may take {resource_text(call.name(0))} free"
        case "enemy":
            return f"the Enemy {'closes in' if call.number(0) < 0 else 'falls back'} by {abs(call.number(0))}"
        case "if":
            return _condition(call)
    return f"either {', or '.join(option_texts(call))}"


def _condition(call: Call) -> str:
    (test,), then, otherwise = call.calls(0), call.calls(1), call.calls(2)
    if not then:
        return f"if {condition_text(test, holds=False)}, {_clause(otherwise, last=True)}"
    is_ambiguous = bool(otherwise) and then[-1].word == "if"
    text = f"if {condition_text(test)}, {_clause(then, last=not is_ambiguous)}"
    return f"{text}; if not, {_clause(otherwise, last=True)}" if otherwise else text


def _clause(effects: Calls, last: bool = False) -> str:
    """Brackets close off a choice or a condition, unless it is `last` and so cannot swallow what follows."""
    parts = [
        f"({_effect(each)})" if each.word in ("if", "choose") and not (last and len(effects) == 1) else _effect(each)
        for each in effects
    ]
    return join(parts) or "do nothing"


def _option(tests: Calls, effects: Calls) -> str:
    return _clause(effects) + "".join(f" (only if {condition_text(test)})" for test in tests)


def _price(call: Call) -> str:
    what, side, amount = GROUPS.get(call.name(0), call.name(0)), call.name(1), call.number(2)
    change = f"{money(abs(amount))} {'less' if amount < 0 else 'more'}"
    if call.name(0) in NEVER_SOLD:
        side = "buy"
    return f"{'buy and sell' if side == 'both' else side} {what} for {change}"


def ability_text(call: Call) -> str:
    match call.word:
        case "shields":
            return counted(call.number(0), "shield")
        case "cargo":
            return f"+{counted(call.number(0), 'cargo space')}"
        case "price":
            return _price(call)
        case "reduce":
            return f"take {call.number(1)} less damage from {call.name(0)} encounters"
        case "skip":
            return f"may skip {call.name(0)} encounters"
        case "each_turn":
            return f"each turn, {_clause(call.calls(0), last=True)}"
    return "two Equipment slots"
