"""The words in which a card's abilities are written."""

import re

from driftdeck.engine.errors import quote
from driftdeck.packs.effects import Call, Calls, OneOf, Parameter, Vocabulary, Word

STATS = ("attack", "defence", "range", "movement")
OWN_LINES = ("BaseLine", "LastLine", "BackLine", "DefenseLine", "NeutralLine", "Centre")
CROWDS = ("friends", "enemies", "everyone")
CHOSEN = ("friend", "enemy")
ONCE_A_CARD = ("grant", "tether", "mine", "deploy")  # and only on a unit
FEWEST_SIDES, MOST_SIDES = 4, 20
MOST_ABILITIES = 6

_FIGURE = re.compile(r"([+-]?) ?(d?)([0-9]{1,6})")
_BOUNDS = {
    "credits": (1, 300), "price": (0, 300), "cards": (1, 20), "damage": (1, 99), "amount": (-99, 99),
    "bonus": (1, 20), "value": (0, 99), "radius": (0, 99), "steps": (1, 99), "turns": (1, 99),
}  # fmt: skip


def read_figure(text: str) -> tuple[int, bool] | None:
    """`3`, `-2`, `d6` or `-d4` as a signed number, and whether it counts a die's sides. None for anything else."""
    match = _FIGURE.fullmatch(text.casefold().replace("\N{MINUS SIGN}", "-"))
    return (int(match[1] + match[3]), bool(match[2])) if match else None


def _figure(label: str) -> OneOf:
    """A number or a die. The parser lets any text through, and the word's check reads it."""
    return OneOf(label, listed="figures")


def _word(name: str, parameters: tuple[Parameter, ...], meaning: str, optional: int = 0) -> Word:
    def check(call: Call) -> str | None:
        for parameter, argument in zip(parameters, call.arguments, strict=False):
            if parameter.label in _BOUNDS and not _fits(str(argument), *_BOUNDS[parameter.label]):
                least, most = _BOUNDS[parameter.label]
                return (
                    f"the {parameter.label} of {name} should be a whole number from {least} to {most}, or a die from "
                    f"d{FEWEST_SIDES} to d{MOST_SIDES}, not {quote(argument)}"
                )
        return None

    return Word(name, parameters, meaning, optional=optional, check=check)


def _fits(text: str, least: int, most: int) -> bool:
    figure = read_figure(text)
    if figure is None:
        return False
    number, is_die = figure
    return (
        FEWEST_SIDES <= abs(number) <= MOST_SIDES and (number > 0 or least < 0) if is_die else least <= number <= most
    )


def _stat_changes(*who: str) -> list[Word]:
    whom, stat, turns = OneOf("who", who), OneOf("stat", STATS), _figure("turns")
    tail = f"for good or for that many turns. Who is {', '.join(who)}."
    return [
        _word("change", (whom, stat, _figure("amount"), turns), f"Adds to a stat, {tail}", optional=1),
        _word("set", (whom, stat, _figure("value"), turns), f"Fixes a stat at a value, {tail}", optional=1),
    ]


_CREDITS, _DAMAGE, _RADIUS = _figure("credits"), _figure("damage"), _figure("radius")

VOCABULARY = Vocabulary(
    ability=[
        _word("income", (_CREDITS,), "Produces credits at each count."),
        _word("keep", (_CREDITS,), "Keeps that many unspent credits for the next count."),
        _word("draw", (_figure("cards"),), "Draws extra cards each turn."),
        _word("repair", (_DAMAGE, _RADIUS), "Each turn, repairs itself and friends within the radius.", optional=1),
        _word(
            "grant",
            (OneOf("stat", STATS), _figure("bonus"), _figure("price")),
            "Once a turn, sells an upgrade marker for one of your units.",
        ),
        *_stat_changes("self", *CROWDS),
        _word(
            "aura",
            (OneOf("who", CROWDS), OneOf("stat", STATS), _figure("amount"), _RADIUS),
            "Adds to a stat of other units while they are within the radius.",
        ),
        _word("tether", (_figure("steps"),), "Tethers one friend, and once a turn pulls it toward your base."),
        _word("mine", (_DAMAGE,), "Explodes on an enemy that steps next to it, and is spent."),
        _word("splash", (_DAMAGE, _RADIUS), "Its attacks also damage other enemies within the radius of the target."),
        _word("deploy", (OneOf("line", OWN_LINES),), "May also be placed on any of your Lines as far as that one."),
    ],
    effect=[
        _word("income", (_CREDITS,), "Adds credits to your next count."),
        _word("keep", (_CREDITS,), "Keeps that many of this turn's unspent credits."),
        _word("draw", (_figure("cards"),), "Draws cards now."),
        _word("repair", (_DAMAGE, _RADIUS), "Repairs a chosen friend, and friends within the radius.", optional=1),
        _word("damage", (_DAMAGE, _RADIUS), "Damages a chosen enemy, and enemies within the radius.", optional=1),
        *_stat_changes(*CHOSEN, *CROWDS),
    ],
)


def read_abilities(text: str, kind: str) -> Calls:
    """`kind` is the card's. Raises `EffectError`."""
    return VOCABULARY.parse(text, "effect" if kind == "Event" else "ability")


def chosen_by(call: Call) -> str | None:
    """Whether an event's effect needs a `friend` or an `enemy` to be chosen."""
    if call.word in ("change", "set"):
        return call.name(0) if call.name(0) in CHOSEN else None
    return {"repair": "friend", "damage": "enemy"}.get(call.word)
