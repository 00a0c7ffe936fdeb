"""A position in the form that `shapes` gives. What follows from the rest, such as the sector stack, is left out."""

from typing import Any

from driftdeck.engine.bits import has, listed
from driftdeck.games.xia.knowledge.saving.glossary import (
    CARGO,
    CUBE,
    DEED,
    LINE,
    ONCE,
    POWER,
    ROLL,
    SOURCE,
    STAGE,
    TASK,
    Glossary,
    glossary_of,
)
from driftdeck.games.xia.model.hold import Load
from driftdeck.games.xia.model.hulls import TURNS, square_name
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import Side
from driftdeck.games.xia.model.ships import Captain, Npc, Ship
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import DEED_COUNT, NONE, Cargo

Data = dict[str, Any]


def save(position: XiaPosition) -> Data:
    words, fight = glossary_of(position.catalogue), position.fight
    return {
        "round": position.round,
        "turn": position.turn,
        "captains": [_captain(words, captain) for captain in position.captains],
        "npcs": [_npc(words, npc) for npc in position.npcs],
        "map": _map(words, position),
        "supplies": _supplies(words, position),
        "titles": [
            {"title": words.title.name(contest.title), "before": _deeds_by_seat(list(contest.before))}
            for contest in position.contests
        ],
        "events": [
            {
                "event": words.event.name(happening.card),
                "turns_left": happening.turns_left,
                "progress": list(happening.progress),
                "won": happening.won,
                "space": words.space.name(happening.space),
                "direction": LINE.name(happening.direction),
            }
            for happening in position.happenings
        ],
        "this_turn": _turn(words, position),
        "stack": [_task(words, task) for task in position.stack],
        "rolled": position.rolled,
        "fight": fight
        and {
            "weapon": ROLL.name(fight.weapon),
            "attack": _side(words, position, fight.attack),
            "defence": _side(words, position, fight.defence),
        },
        "route": words.space.names(position.route),
    }


def _some(number: int) -> int | None:
    return None if number == NONE else number


def _deeds_by_seat(counts: list[int]) -> list[dict[str, int]]:
    return [DEED.tally(counts[start : start + DEED_COUNT]) for start in range(0, len(counts), DEED_COUNT)]


def _ship(words: Glossary, ship: Ship) -> Data:
    return {
        "space": words.space.name(ship.space),
        "haven": words.space.name(ship.haven),
        "credits": ship.credits,
        "movement": ship.movement,
    }


def _npc(words: Glossary, npc: Npc) -> Data:
    return _ship(words, npc) | {
        "runner": npc.runner,
        "appeared": npc.appeared,
        "damage": npc.damage,
        "grudge": _some(npc.grudge),
        "goal": words.sector.name(npc.goal),
    }


def _captain(words: Glossary, captain: Captain) -> Data:
    hold, spot = captain.hold, words.spot(captain.hull())
    return _ship(words, captain) | {
        "hulls": [hull.slug for hull in captain.hulls],
        "outfits": [
            {"outfit": berth.outfit.slug, "square": square_name(berth.place // TURNS), "turn": berth.place % TURNS}
            for berth in hold.layout.berths
        ],
        "cargo": [_load(words, load, spot.members(load.spots)) for load in hold.loads],
        "damage": spot.members(hold.damage & ~hold.ice),
        "ice": spot.members(hold.ice),
        "markers": spot.members(hold.marked),
        "bounty": captain.bounty,
        "energy": captain.energy,
        "armed": captain.armed,
        "impulse": captain.impulse,
        "benched": captain.benched,
        "fame": SOURCE.tally(captain.fame_by_source),
        "deeds": DEED.tally(captain.deeds),
        "titles": words.title.members(captain.titles),
        "token": words.token.name(captain.token),
        "needs": [{"token": words.token.name(n.token), "space": words.space.name(n.space)} for n in captain.needs],
        "missions": {words.mission.name(each.card): STAGE.name(each.stage) for each in captain.contracts},
        "drawn": captain.drawn,
        "offer": words.mission.names(captain.offer),
        "discarded": words.mission.names(captain.discarded),
        "completed": words.mission.names(captain.completed),
        "recycled": words.mission.names(captain.recycled),
        "old_cards": captain.old_cards,
        "old_missions": captain.old_missions,
        "exhausted": POWER.members(captain.exhausted),
        "copied": captain.copied and captain.copied.slug,
        "beacon": words.space.name(captain.beacon),
        "towed_by": _some(captain.towed_by),
        "tow_steps": captain.tow_steps,
        "autopilot": listed(captain.autopilot),
    }


def _load(words: Glossary, load: Load, squares: list[str]) -> Data:
    tags = words.mission if load.kind == Cargo.CRATE else words.relic
    return {"kind": CARGO.name(load.kind), "tag": tags.name(load.tag), "squares": squares}


def _map(words: Glossary, position: XiaPosition) -> Data:
    return {
        "tiles": [
            {
                "sector": words.sector.name(tile.sector),
                "q": tile.q,
                "r": tile.r,
                "turns": tile.turns,
                "comet": position.comets[tile.sector],
                "relics": position.relics[tile.sector],
                "tokens": words.space.names(
                    filter(position.has_token, position.tileset.sectors[tile.sector].explorations)
                ),
                "frozen": has(position.frozen, tile.sector),
            }
            for tile in position.board.tiles
        ],
        "orbit": position.orbit,
        "cubes": [
            {"space": words.space.name(cube.space), "kind": CUBE.name(cube.kind), "dropper": _some(cube.dropper)}
            for cube in position.flotsam
        ],
        "gate_used": position.gate_used,
        "tigris_used": position.tigris_used,
    }


def _supplies(words: Glossary, position: XiaPosition) -> Data:
    return {
        "economy": CUBE.tally(position.economy),
        "in_demand": CUBE.members(position.demand),
        "outfits": words.outfit.tally(position.stock),
        "unseen_tokens": words.token.tally(position.unseen_tokens.counts),
        "used_tokens": words.token.tally(position.used_tokens.counts),
        "unseen_relics": words.relic.tally(position.unseen_relics.counts),
        "missions": words.mission.names(position.deck),
        "discards": words.mission.names(position.discards),
        "recycled": words.mission.names(position.recycled),
        "titles": words.title.members(position.title_deck),
        "titles_revealed": position.titles_revealed,
        "events": words.event.members(position.event_deck),
        "events_revealed": position.events_revealed,
    }


def _turn(words: Glossary, position: XiaPosition) -> Data:
    return {
        "actions": position.actions,
        "done": ONCE.members(position.once),
        "lucky": listed(position.lucky),
        "drawn_at": words.sector.members(position.drawn_at),
        "reach": words.space.name(position.reach),
        "shuttle_trips": position.shuttle_trips,
        "deeds_before": DEED.tally(position.deeds_before),
        "tray": words.outfit.names(position.tray),
        "ashore": [_load(words, load, []) for load in position.ashore],
    }


def _side(words: Glossary, position: XiaPosition, side: Side) -> Data:
    spot = words.spot(position.captains[side.ship if position.is_captain(side.ship) else 0].hull())
    uses, surge = spot.members(side.uses), spot.name(side.surge)
    return {"ship": side.ship, "uses": uses, "surge": surge, "die": side.die, "total": side.total}


def _task(words: Glossary, task: Task) -> Data:
    """Fields that it does not use are left out."""
    fields = {
        "other": _some(task.other),
        "space": words.space.name(task.space),
        "amount": task.amount or None,
        "detail": _some(task.detail),
    }
    used = {name: value for name, value in fields.items() if value is not None}
    return {"kind": TASK.name(task.kind), "ship": task.ship, **used}
