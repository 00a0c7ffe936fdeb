"""What a move would give up for good, found by trying it on a copy."""

from driftdeck.engine.game import State
from driftdeck.engine.history.match import try_move
from driftdeck.engine.presenter import counted, join
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.model.steps import BUYING, EVENTS
from driftdeck.games.dead_space.rules.combat import has_target
from driftdeck.games.dead_space.rules.reach import can_move
from driftdeck.games.dead_space.ui.picks import position_of


def is_waiting(position: DeadSpacePosition, unit: Unit) -> bool:
    """Whether it has a shot to take, or all its movement and neither orders nor a site to hold."""
    is_fresh = unit.steps_taken == 0 and unit.order == NOTHING and not position.ground.is_site(unit.row, unit.column)
    return (is_fresh and not unit.has_attacked and can_move(position, unit)) or has_target(position, unit)


def forfeit_warning(state: State, seat: int, *notations: str) -> str:
    """Empty unless these moves close a step with something left in it, and undo could not take that back.

    `state` is a stand-in, so nothing here depends on the real dice or a hidden card.
    """
    after, is_final = state, False
    for notation in notations:
        after, _, revealed = try_move(after, seat, after.parse(seat, notation))
        is_final |= revealed
    if not is_final or not after.to_act():
        return ""
    position = position_of(state)
    if position_of(after).step != EVENTS or position.step == EVENTS:
        return ""
    can_buy = any(state.notation(seat, move).startswith(("buy ", "grant ")) for move in state.legal(seat))
    waiting = sum(is_waiting(position, unit) for unit in position.mover().units)
    left = ["buy"] * can_buy + [f"move or attack with {counted(waiting, 'unit')}"] * bool(waiting)
    drew = position_of(after).mover().pile.size < position.mover().pile.size
    losses = [f"You could still {join(left, 'and')}."] * bool(left)
    if drew and position.step == BUYING and position_of(after).mover().credits:
        losses.append("What you draw cannot be bought until your next turn.")
    return " ".join(["This ends your buying and moving, and cannot be undone.", *losses]) if losses else ""


def event_warnings(state: State, seat: int) -> dict[int, str]:
    """By move. An event that needs a target is tried on its first, and warned of as it is begun."""
    warnings = {}
    for move in state.legal(seat):
        if (notation := state.notation(seat, move)).startswith("play "):
            begun = try_move(state, seat, move)[0]
            rest = [begun.notation(seat, begun.legal(seat)[0])] if position_of(begun).pending != NOTHING else []
            if warning := forfeit_warning(state, seat, notation, *rest):
                warnings[move] = warning
    return warnings
