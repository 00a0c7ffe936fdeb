"""Figures in words. Each takes an `Estimate` or a `Gap`, or the dict that a report holds for one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, is_dataclass
from typing import Any

from driftdeck.bots import LEVELS
from driftdeck.engine.presenter import counted, join

Data = dict[str, Any]  # a report, or a part of one

NO_FIGURE = "\N{EN DASH}"
ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth")
MINUS = "\N{MINUS SIGN}"


def plain(value: Any) -> Any:
    """JSON-ready, and rounded so that the order in which games were added up leaves no trace."""
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return float(f"{value:.9g}") if isinstance(value, float) else value


def amount(value: float | None, is_rate: bool = False) -> str:
    if value is None:
        return NO_FIGURE
    return f"{value:.1%}" if is_rate else f"{value:,.{_places(value)}f}".replace("-", MINUS)


def count(value: float) -> str:
    """A shared win makes a count fractional."""
    return f"{value:,.1f}".removesuffix(".0")


def signed(value: float, is_rate: bool = True) -> str:
    """A gap between rates is in percentage points."""
    return (f"{100 * value:+.1f}" if is_rate else f"{value:+,.{_places(value)}f}").replace("-", MINUS)


def interval(estimate: Any, is_rate: bool = True) -> str:
    figure = plain(estimate)
    if figure["low"] is None:
        return NO_FIGURE
    return f"{amount(figure['low'], is_rate)} to {amount(figure['high'], is_rate)}"


def share(estimate: Any) -> str:
    """`31.0% (310 of 1,000; 28.2% to 33.9%)`."""
    figure = plain(estimate)
    return f"{amount(figure['value'], True)} ({count(figure['count'])} of {figure['of']:,}; {interval(figure)})"


def change(gap: Any, is_rate: bool = True) -> str:
    """`+4.0 points (+1.2 to +6.8)`."""
    value, low, high = (signed(plain(gap)[key], is_rate) for key in ("value", "low", "high"))
    return f"{value}{' points' * is_rate} ({low} to {high})"


def games(number: int) -> str:
    return f"{number:,} game{'s' * (number != 1)}"


def player(seat: int) -> str:
    """By turn order."""
    return f"{ORDINALS[seat] if seat < len(ORDINALS) else f'{seat + 1}th'} player"


def level(spec: str) -> str:
    """A bot as the table calls it: `Normal`, or `Hard (iterations=10)`."""
    name, _, settings = spec.partition(":")
    return LEVELS[name] + f" ({settings})" * bool(settings) if name in LEVELS else spec


def line_up(seats: Sequence[str]) -> str:
    return join([counted(count, f"{level(spec)} bot") for spec, count in Counter(seats).items()])


def advice(card: Data) -> str:
    """An audit's verdict: `too strong: fair at about 90`, or `too weak even at 0`."""
    return f"{card['verdict']}{':' * (card['fair_cost'] is not None)} {card['advice']}".strip()


def _places(value: float) -> int:
    return 2 if abs(value) < 10 else 1
