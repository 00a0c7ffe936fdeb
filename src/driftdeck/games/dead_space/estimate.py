# compiled
"""Guesses who will win from a position, so that a rollout can stop early."""

from typing import Final

from mypy_extensions import i64

from driftdeck.games.dead_space.catalogue import CAPTURE_THE_FLAG, DESTROY
from driftdeck.games.dead_space.field import Field, Side
from driftdeck.games.dead_space.shopping import usual_income
from driftdeck.games.dead_space.tactics import BASE_POINT, worth
from driftdeck.games.dead_space.turns import keeping_capacity, score

# What things are worth, in credits.
CARD_IN_HAND: Final = 12
CROSSING: Final = 25  # a Troop or Vehicle's way across the whole board
CAPTURE: Final = 900  # the flag's way across the whole board
INCOME_TURNS: Final = 3
MONEY_BAGS_TURNS: Final = 8
CLEAR_LEAD: Final = 200.0  # the lead that wins three games in four


def winning_chance(field: Field, seat: i64) -> float:
    lead = float(_strength(field, field.sides[seat]) - _strength(field, field.rival(seat)))
    return 0.5 + 0.5 * lead / (CLEAR_LEAD + abs(lead))


def _strength(field: Field, side: Side) -> i64:
    catalogue = field.catalogue
    total = CARD_IN_HAND * side.hand.size
    for unit in side.units:
        if not unit.is_base():
            total += worth(unit) * (unit.defence + 2 * unit.health()) // (3 * unit.defence)
        if unit.card.is_mobile:
            total += CROSSING * catalogue.own_row(side.seat, unit.row) // catalogue.length
    card = field.pending_card()
    if card is not None and side is field.mover():
        total += card.cost
    income = usual_income(field, side)
    if catalogue.mode == DESTROY:
        return total + INCOME_TURNS * income + BASE_POINT * score(field, side)
    if catalogue.mode == CAPTURE_THE_FLAG:
        return total + INCOME_TURNS * income + CAPTURE * score(field, side) // catalogue.length
    saved = side.earned if catalogue.counts_earnings else keeping_capacity(field, side)
    return total + MONEY_BAGS_TURNS * (income + saved // 2)
