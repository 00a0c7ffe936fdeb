"""The check that a position is a possible one."""

from collections import Counter

from driftdeck.engine.bits import only
from driftdeck.engine.moves import MoveList
from driftdeck.engine.saving.checks import require
from driftdeck.games.dead_space.knowledge.sampling import shown_cards
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING, TETHER, UPGRADE
from driftdeck.games.dead_space.model.catalogue import (
    CAPTURE_THE_FLAG,
    DESTROY,
    MONEY_BAGS,
)
from driftdeck.games.dead_space.model.moves import MoveBook
from driftdeck.games.dead_space.model.position import (
    ACTING,
    AIMING,
    BUYING,
    EVENTS,
    FITTING,
    GRANTING,
    MOVING,
    PLACING,
    PULLING,
    DeadSpacePosition,
    Side,
)
from driftdeck.games.dead_space.rules import legal
from driftdeck.games.dead_space.rules.turns import score

STEP_OF_PENDING = {ACTING: MOVING, PULLING: MOVING, GRANTING: BUYING, PLACING: BUYING, FITTING: BUYING, AIMING: EVENTS}


def check(position: DeadSpacePosition, book: MoveBook) -> None:
    require(1 <= position.turn <= 2 * position.catalogue.round_limit, "the turn is out of range")
    for side in position.sides:
        _check_army(position, side)
        _check_units(position, side)
        _check_flag(position, side)
    if position.to_act:
        require(position.to_act == only(position.seat()), "the wrong seat is to act")
        require(not any(_has_won(position, side) for side in position.sides), "a player has already won")
        _check_pending(position, book)


def _check_army(position: DeadSpacePosition, side: Side) -> None:
    catalogue, who = position.catalogue, f"seat {side.seat}"
    army = Counter(shown_cards(position, side) + side.hand.listed() + side.pile.listed())
    require(catalogue.smallest_army <= army.total() <= catalogue.largest_army, f"{who} has {army.total()} cards")
    require(army <= Counter(catalogue.pools[side.faction].listed()), f"{who} has cards that no legal army holds")
    unplaced = side.hand.size + side.pile.size + (position.pending == PLACING and side is position.mover())
    require(side.placed + unplaced <= army.total(), f"{who} has placed more units than it had")


def _check_units(position: DeadSpacePosition, side: Side) -> None:
    numbers, who = [unit.number for unit in side.units], f"seat {side.seat}"
    require(numbers == sorted(set(numbers)) and numbers[-1] <= side.placed, f"the units of {who} are misnumbered")
    require(side.base().health() >= 0, f"the base of {who} has more damage than defence")
    anchors = [unit.anchor for unit in side.units if unit.anchor != NOTHING]
    require(len(anchors) == len(set(anchors)), "a tether holds two units")
    for unit in side.units[1:]:
        require(unit.health() > 0, f"a dead unit stands on {position.where(unit)}")
        require(unit.card.is_mobile or unit.order == unit.anchor == NOTHING, "a building is marching or tethered")
        anchor = side.find(unit.anchor)
        require(unit.anchor == NOTHING or (anchor is not None and anchor.can(TETHER)), "a tether is tied to nothing")


def _check_flag(position: DeadSpacePosition, side: Side) -> None:
    flag = side.flag
    require(
        position.catalogue.mode == CAPTURE_THE_FLAG or side.flag_is_home(), "a flag has moved in a game without flags"
    )
    if flag.carrier != NOTHING:
        carrier = position.rival(side.seat).find(flag.carrier)
        holds_it = carrier is not None and carrier.card.is_mobile and carrier.steps_to(flag.row, flag.column) == 0
        require(holds_it, "a flag is not with its carrier")


def _has_won(position: DeadSpacePosition, side: Side) -> bool:
    rival = position.rival(side.seat)
    if position.catalogue.mode == DESTROY:
        return rival.base().health() == 0
    if position.catalogue.mode == MONEY_BAGS:
        return score(position, side) >= position.catalogue.target
    return rival.flag.carrier != NOTHING and side.base().steps_to(rival.flag.row, rival.flag.column) == 1


def _check_pending(position: DeadSpacePosition, book: MoveBook) -> None:
    if position.pending == NOTHING:
        return
    require(position.step == STEP_OF_PENDING[position.pending], "the move in progress belongs to another step")
    if card := position.pending_card():
        wanted = {UPGRADE: FITTING, EVENT: AIMING}.get(card.kind, PLACING)
        require(position.pending == wanted and (card.kind != EVENT or card.aim != NOTHING), "the wrong card is in play")
    else:
        refuse = {ACTING: legal.why_not_pick, PULLING: legal.why_not_pull, GRANTING: legal.why_not_grant}[
            position.pending
        ]
        unit = position.mover().find(position.subject)
        require(unit is not None and refuse(position, unit) is None, "the unit in play cannot act")
    moves = MoveList()
    legal.list_moves(position, book, moves)
    require(moves.count > 0, "the move in progress cannot be finished")
