"""Names the people and bots of a new table, and seats them in turn order."""

import itertools
import secrets
from collections.abc import Sequence
from typing import TypeVar

from driftdeck.bots import bot, bot_for, levels, spec_of
from driftdeck.bots.makers import is_import, refuse_import
from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.game import Game
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Seat
from driftdeck.engine.parts import parts_of
from driftdeck.engine.validation import validate
from driftdeck.tables.refusals import TooBig

T = TypeVar("T")

HUMAN = "human"
TAKES_OVER = "greedy"  # the bot that plays on for someone who resigns or steps away
BOT_NAMES = ("Vega", "Orion", "Lyra", "Altair", "Rigel", "Mira")
MOST_BUDGET = {"iterations": 100_000, "seconds": 2}


def name_seats(kinds: Sequence[str], names: Sequence[str] = (), may_import: bool = False) -> list[Seat]:
    """Each kind is `"human"`, a bot or a bot's level. A seat whose name is blank or missing is given one."""
    kinds = [spec_of(kind) for kind in kinds]
    given = [name.strip() for name in names] + [""] * (len(kinds) - len(names))
    taken = [name.casefold() for name in given if name]
    for name in filter(None, given):
        if taken.count(name.casefold()) > 1:
            raise BadInput(f"Two seats are called {quote(name)}. Give each its own name.")
    for_people = (name for number in itertools.count(1) if (name := f"Player {number}").casefold() not in taken)
    spare_names = itertools.chain(BOT_NAMES, (f"Bot {number}" for number in itertools.count(1)))
    for_bots = (name for name in spare_names if name.casefold() not in taken)
    seats = []
    for number, (kind, name) in enumerate(zip(kinds, given, strict=True), start=1):
        if kind != HUMAN and not (may_import and is_import(kind)):
            _check_kind(kind)
        seat = {"name": name or next(for_people if kind == HUMAN else for_bots), "bot": None if kind == HUMAN else kind}
        seats.append(validate(Seat, seat, f"Player {number}"))
    return seats


def with_setups(game: Game, seats: Sequence[Seat], setups: Sequence[object]) -> list[Seat]:
    """Gives each seat its private set-up, or says whose is refused and why."""
    for number, (seat, setup) in enumerate(zip(seats, setups, strict=True)):
        if setup is not None:
            parts_of(game).check_setup(number, setup, f"{seat.name}'s set-up")
    return [seat.model_copy(update={"setup": setup}) for seat, setup in zip(seats, setups, strict=True)]


def _check_kind(spec: str) -> None:
    refuse_import(spec)
    if _bot_name(spec) not in levels():
        raise BadInput(unknown("bot", spec, [HUMAN, *levels()]))
    bot(spec, seed=0)


def check_budget(spec: str) -> None:
    """Refuses a bot that asks a server for more thought than it gives. `bot` words any other mistake."""
    for setting in spec.split(":")[1:]:
        name, _, value = (part.strip() for part in setting.partition("="))
        try:
            too_much = float(value) > MOST_BUDGET[name]
        except (KeyError, ValueError):
            continue
        if too_much:
            raise TooBig(f"At a table, a bot has at most {MOST_BUDGET[name]:,} {name} a move, not {quote(value)}.")


def check_bots(match: Match) -> None:
    """Before it is played on. A bot that would have to be imported is not, and another will stand in for it."""
    for spec in filter(None, map(match.bot_at, range(match.game.players))):
        if not is_import(spec):
            bot_for(match.game, spec)


def level_of(spec: str | None) -> str:
    """What players call a bot. Empty for a person."""
    return "" if spec is None else levels().get(_bot_name(spec), "Bot")


def starting_from(seats: Sequence[T], first: int | None) -> list[T]:
    """Seat 0 always plays first, so the circle is turned until `first` sits there. None draws lots."""
    if first is None:
        first = secrets.randbelow(len(seats))
    if not 0 <= first < len(seats):
        raise BadInput(f"The first player must be one of the {len(seats)} seats.")
    return [*seats[first:], *seats[:first]]


def _bot_name(spec: str) -> str:
    return spec.partition(":")[0].strip()
