"""Names the thing on the page that stands for each move."""

from typing import cast

from driftdeck.engine.game import Seen, State, position_in, stand_in
from driftdeck.engine.presenter import Button, Picks, counted
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.model.steps import EVENTS
from driftdeck.games.dead_space.rules.combat import has_target, is_in_range, return_fire


def position_of(state: State) -> DeadSpacePosition:
    return cast(DeadSpacePosition, position_in(state))


def unit_pick(seat: int, number: int | str) -> str:
    return f"unit:{seat}:{number}"


def pick_of(seat: int, notation: str) -> str:
    word, _, thing = notation.partition(" ")
    if word in ("pick", "on", "at"):
        return unit_pick(1 - seat if word == "at" else seat, thing)
    return f"{ {'buy': 'card', 'play': 'card', 'to': 'space', 'march': 'line'}.get(word, word) }:{thing}"


def moves_by_pick(state: State, seat: int) -> dict[str, str]:
    """The notation of each legal move."""
    notations = [state.notation(seat, move) for move in state.legal(seat)]
    return {pick_of(seat, notation): notation for notation in notations}


def build_picks(seen: Seen) -> Picks:
    state, seat, picks = stand_in(seen), seen.seat, Picks()
    position = position_of(state)
    for move in seen.legal():
        notation = state.notation(seat, move)
        if notation == "end turn":
            picks.buttons.append(Button(move, "End turn", primary=True))
            unfired = sum(_has_free_shot(position, unit) for unit in position.mover().units)
            if unfired and position.step != EVENTS:
                picks.warnings[move] = f"You have {counted(unfired, 'unit')} that could still attack."
        else:
            picks.paths[(pick_of(seat, notation),)] = move
        if notation.startswith("to "):
            picks.folded[move] = "Choose a space marked + on the map: type to and its name, such as to h5"
    return picks


def _has_free_shot(position: DeadSpacePosition, unit: Unit) -> bool:
    """Where all that the unit can attack would fire back, holding fire is no oversight."""
    targets = [each for each in position.rival(unit.seat).units if is_in_range(unit, each)]
    return has_target(position, unit) and not all(return_fire(position, each, unit) for each in targets)
