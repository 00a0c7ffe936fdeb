"""The line under the prompt, which says what to pick next."""

from driftdeck.engine.presenter import counted, join
from driftdeck.games.dead_space.model.abilities import CARRY
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.steps import BUYING, EVENTS, PLACING
from driftdeck.games.dead_space.text.cards import coordinates
from driftdeck.games.dead_space.ui.choice import CONFIRM, Choice
from driftdeck.games.dead_space.ui.picks import position_of


def hint(choice: Choice) -> str:
    ends_buying = " That ends your buying." if choice.position.step == BUYING and _can_buy(choice) else ""
    if choice.is_group and not choice.actors:
        return "Pick your units on the field, or All."
    if choice.is_group:
        chosen = counted(len(choice.actors), "unit")
        return f"{chosen} chosen. Pick more, or a space, a target or a Line for them all.{ends_buying}"
    if choice.position.pending != NOTHING:
        return ""
    if not choice.picked:
        return _opening_hint(choice)
    pick = choice.picked[0]
    if pick not in choice.openings:
        opening = choice.opening(pick)
        reason = choice.refusal(opening) if opening else _about_enemy(choice.units[pick])
        unit = choice.units.get(pick)
        if opening and unit and (unit.has_attacked or unit.steps_taken) and choice.position.step != EVENTS:
            return f"That unit is done. {_opening_hint(choice)}"
        return reason
    kinds = {each.partition(":")[0] for each in choice.chains}
    if choice.actors:
        wishes = {
            "a space": "space" in kinds,
            "a target": bool(choice.attacks),
            "a Troop to take on board" if choice.actors[0].can(CARRY) else "a friend to tether": any(
                moves[-1].startswith("on ") for moves in choice.chains.values()
            ),
            "a Line to march to": "line" in kinds,
        }
        return f"Pick {join([text for text, is_open in wishes.items() if is_open], 'or')}.{ends_buying}"
    if position_of(choice.after).pending == PLACING:
        lines = {choice.position.catalogue.line_of(coordinates(each[6:])[0]) + 1 for each in choice.chains}
        return f"Pick a lit space in Line {join([str(line) for line in sorted(lines)], 'or')}."
    closes = " An event ends your buying and moving." if choice.openings[pick].startswith("play ") else ""
    wish = "Play it when ready." if CONFIRM in kinds else f"Pick a lit {'space' if 'space' in kinds else 'unit'}."
    return wish + (closes if choice.position.step != EVENTS else "")


def _about_enemy(unit: Unit) -> str:
    if not unit.is_armed():
        return "It cannot attack."
    return "The outlines show its range, and its range after moving." if unit.movement else "The outline is its range."


def _opening_hint(choice: Choice) -> str:
    words = {move.split()[0] for move in choice.openings.values()}
    wishes = [
        "pick a card to buy" * _can_buy(choice),
        ("give orders" if _can_buy(choice) else "pick a unit or give orders") * bool(choice.ready_units()),
        "play an event" * ("play" in words),
    ]
    if not any(wishes):
        return "Nothing is waiting: end your turn."
    ending = "." if sum(map(bool, wishes)) > 1 else ", or end your turn."
    return ", then ".join(filter(None, wishes)).capitalize() + ending


def _can_buy(choice: Choice) -> bool:
    return any(move.startswith(("buy ", "grant ")) for move in choice.openings.values())
