"""What a seat knows. Sectors, ships, outfits and cards are numbered by their rows in the pack, from 0.

A space is `sector * 19 + hex - 1`, and a square of a hold is `row * 9 + column` (see `model.hulls`).
A title's `progress` is what each clause counts or, where the number that it asks for can change, what is still lacking.
"""

from typing import Any

from driftdeck.engine.bits import has, listed
from driftdeck.games.xia.model.hold import Load
from driftdeck.games.xia.model.hulls import TURNS, Hull
from driftdeck.games.xia.model.position import Once, XiaPosition
from driftdeck.games.xia.model.records import Side
from driftdeck.games.xia.model.ships import Captain, Npc, Ship
from driftdeck.games.xia.model.tasks import TASKS, Do
from driftdeck.games.xia.model.terms import CARGOES, NONE, POWERS, ROLLS, SOURCES, STAGES, TARGETS, Stage, words
from driftdeck.games.xia.rules.ship.damage import squares
from driftdeck.games.xia.rules.titles import progress, shortfall

View = dict[str, Any]
ONCE = words(Once)
PHASES = ("set-up", "action", "starport", "status", "between turns", "over")


def build_view(position: XiaPosition, seat: int | None) -> View:
    return {
        "seat": seat,
        "round": position.round,
        "turn": position.turn,
        "phase": _phase(position),
        "decision": _decision(position),
        "captains": [
            _captain(captain, captain.index == seat) | _repeats(position, captain) for captain in position.captains
        ],
        "npcs": [_npc(npc) for npc in position.npcs],
        "map": _map(position),
        "supplies": _supplies(position),
        "titles": [
            {
                "title": open_title.title,
                "progress": [
                    [
                        (progress if each.amount.is_constant() else shortfall)(position, captain, open_title, each)
                        for each in position.catalogue.titles[open_title.title].objective
                    ]
                    for captain in position.captains
                ],
            }
            for open_title in position.titles
        ],
        "events": [
            {
                "event": event.card,
                "turns_left": event.turns_left,
                **_last_turn(position, event.turns_left),
                "progress": list(event.progress),
                "won": event.won,
                "space": _some(event.space),
                "direction": _some(event.direction),
            }
            for event in position.events
        ],
        "this_turn": {
            "actions": position.actions,
            "done": [ONCE[each] for each in listed(position.once)],
            "lucky": listed(position.lucky),
            "drawn_at": listed(position.drawn_at),
            "reach": _some(position.reach),
            "shuttle_trips": position.shuttle_trips,
            "tray": list(position.tray),
            "ashore": [{"kind": CARGOES[load.kind], "tag": _some(load.tag)} for load in position.ashore],
        },
        "fight": None
        if position.fight is None
        else {
            "weapon": ROLLS[position.fight.weapon],
            "attack": _side(position, position.fight.attack),
            "defence": _side(position, position.fight.defence),
        },
    }


def _some(number: int) -> int | None:
    return None if number == NONE else number


def _last_turn(position: XiaPosition, turns_left: int) -> View:
    """Of an event. The turn that is being played is one of those left, until events have been aged at its end."""
    is_aged = any(task.kind == Do.NEXT_TURN for task in position.stack)
    rounds, seat = divmod(int(position.turn) + turns_left - (not is_aged), position.players)
    return {"last_round": position.round + rounds, "last_seat": seat}


def _phase(position: XiaPosition) -> str:
    """The stack holds what is left of the turn."""
    kinds = {task.kind for task in position.stack}
    if not position.to_act:
        return "over"
    if position.round == 0:
        return "set-up"
    if Do.LAND in kinds:
        return "action"
    if Do.STATUS in kinds:
        return "starport"
    return "status" if kinds & {Do.DEMAND, Do.EVENTS} else "between turns"


def _decision(position: XiaPosition) -> View | None:
    """The fields are those of the task, which its `Handler` explains, but a set of markers is only counted.

    `rolled` is the die that may be re-rolled.
    """
    if not position.to_act:
        return None
    task = position.stack[-1]
    return {
        "kind": TASKS[task.kind],
        "seat": task.ship,
        "other": _some(task.other),
        "space": _some(task.space),
        "amount": len(listed(task.amount)) if task.kind == Do.REARM else task.amount,
        "detail": _some(task.detail),
        "rolled": position.rolled if task.kind == Do.REROLL else None,
    }


def _ship(ship: Ship) -> View:
    return {
        "space": _some(ship.space),
        "haven": _some(ship.haven),
        "tier": ship.tier,
        "credits": ship.credits,
        "bounty": ship.bounty,
        "movement": ship.movement,
    }


def _npc(npc: Npc) -> View:
    return _ship(npc) | {
        "role": TARGETS[npc.card.role],
        "runner": npc.runner,
        "appeared": npc.appeared,
        "damage": npc.damage,
        "grudge": _some(npc.grudge),
        "goal": _some(npc.goal),
    }


def _captain(captain: Captain, own: bool) -> View:
    hold, hull = captain.hold, captain.hull()
    known = [each for each in captain.contracts if own or each.stage != Stage.HIDDEN]
    return _ship(captain) | {
        "hulls": [each.index for each in captain.hulls],
        "fame": captain.fame,
        "fame_by_source": dict(zip(SOURCES, captain.fame_by_source, strict=True)),
        "energy": captain.energy,
        "armed": captain.armed,
        "impulse": captain.impulse,
        "benched": captain.benched,
        "outfits": [
            {"outfit": placement.outfit.index, "square": placement.place // TURNS, "turn": placement.place % TURNS}
            for placement in hold.layout.placements
        ],
        "cargo": [_load(hull, load) for load in hold.loads],
        "damage": squares(hull, hold.damage & ~hold.ice),
        "ice": squares(hull, hold.ice),
        "markers": squares(hull, hold.marked),
        "abilities": [
            {"ability": POWERS[power], "ready": not has(captain.exhausted, power)} for power in listed(captain.powers)
        ],
        "copied": None if captain.copied is None else captain.copied.index,
        "beacon": _some(captain.beacon),
        "towed_by": _some(captain.towed_by),
        "tow_steps": captain.tow_steps,
        "autopilot": listed(captain.autopilot),
        "titles": listed(captain.titles),
        "token": _some(captain.token),
        "needs": [need.space for need in captain.needs],
        "missions": [{"mission": each.card, "stage": STAGES[each.stage]} for each in known],
        "hidden_missions": sum(each.stage == Stage.HIDDEN for each in captain.contracts),
        "drawn": captain.drawn + len(captain.offer),
        "offer": list(captain.offer) if own else [],
        "discarded": list(captain.discarded) if own else [],
        "completed": list(captain.completed),
    }


def _repeats(position: XiaPosition, captain: Captain) -> View:
    return {"shipped": captain.shipped, "rescued": listed(captain.rescued)} if position.catalogue.close_loops else {}


def _load(hull: Hull, load: Load) -> View:
    return {"kind": CARGOES[load.kind], "squares": squares(hull, load.spots), "tag": _some(load.tag)}


def _side(position: XiaPosition, side: Side) -> View:
    hull = position.captains[side.ship if position.is_captain(side.ship) else 0].hull()
    surge = None if side.surge == NONE else hull.square[side.surge]
    return {"ship": side.ship, "uses": squares(hull, side.uses), "surge": surge, "die": side.die, "total": side.total}


def _map(position: XiaPosition) -> View:
    sectors = position.tileset.sectors
    return {
        "tiles": [
            {
                "sector": tile.sector,
                "q": tile.q,
                "r": tile.r,
                "turns": tile.turns,
                "comet": _some(position.comet(tile.sector)),
                "relics": position.relics[tile.sector],
                "tokens": list(filter(position.has_token, sectors[tile.sector].explorations)),
                "frozen": has(position.frozen, tile.sector),
            }
            for tile in position.board.tiles
        ],
        "kiln": _some(position.kiln()),
        "cubes": [
            {"space": cube.space, "kind": CARGOES[cube.kind], "dropper": _some(cube.dropper)}
            for cube in sorted(position.loose_cubes, key=lambda cube: (cube.space, cube.kind, cube.dropper))
        ],
        "gate_used": position.gate_used,
        "tigris_used": position.tigris_used,
    }


def _supplies(position: XiaPosition) -> View:
    return {
        "economy": dict(zip(CARGOES, position.economy, strict=False)) if position.catalogue.economy else None,
        "in_demand": [CARGOES[kind] for kind in listed(position.demand)],
        "outfits": list(position.stock),
        "sectors": len(listed(position.unlaid)),
        "missions": len(position.deck) - sum(captain.drawn for captain in position.captains),
        "discards": list(position.discards),
        "titles_revealed": position.titles_revealed,
        "events_revealed": position.events_revealed,
    }
