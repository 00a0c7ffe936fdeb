"""Builds a position from its saved form. It refuses what cannot be built, and leaves the rest to `checking`."""

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import gathered, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.errors import quote
from driftdeck.engine.lots import size
from driftdeck.engine.saving.checks import impossible, require
from driftdeck.engine.validation import validate
from driftdeck.games.xia.knowledge.saving import shapes
from driftdeck.games.xia.knowledge.saving.glossary import (
    CARGO,
    CUBE,
    DEED,
    LINE,
    ONCE,
    POWER,
    ROLL,
    SOURCE,
    SQUARE,
    STAGE,
    TASK,
    Glossary,
    glossary_of,
)
from driftdeck.games.xia.model.board import Tile
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.hold import Layout, Load
from driftdeck.games.xia.model.hulls import TURNS, Berth, Hull
from driftdeck.games.xia.model.position import XiaPosition, bare_position, full_bag
from driftdeck.games.xia.model.records import Contest, Fight, Flotsam, Happening, Side
from driftdeck.games.xia.model.ships import Captain, Need, Ship
from driftdeck.games.xia.model.terms import CUBE_TYPES, NONE, Cargo
from driftdeck.games.xia.rules.missions.active import set_stage


def restore(catalogue: Catalogue, data: object, dice: Dice) -> XiaPosition:
    saved = validate(shapes.SavedPosition, data, "The saved state")
    words, position = glossary_of(catalogue), bare_position(catalogue, dice)
    require(len(saved.captains) == position.players, f"it has {len(saved.captains)} captains")
    position.round, position.turn, position.rolled = saved.round, saved.turn, saved.rolled
    position.route = [words.space.number(name) for name in saved.route]
    for captain, each in zip(position.captains, saved.captains, strict=True):
        _ship(words, captain, each)
        _hold(words, catalogue, captain, each)
        _captain(words, captain, each)
        if captain.fame >= catalogue.fame_target:
            position.victor = captain.index
    for npc, card in zip(position.npcs, saved.npcs, strict=True):
        _ship(words, npc, card)
        npc.runner, npc.appeared, npc.damage = card.runner, card.appeared, card.damage
        npc.grudge, npc.goal = _number(card.grudge), words.sector.number(card.goal)
    _map(words, position, saved.map)
    _supplies(words, position, saved.supplies)
    _cards_in_play(words, position, saved)
    _turn(words, position, saved.this_turn)
    for task in saved.stack:
        space = words.space.number(task.space)
        position.push(TASK.number(task.kind), task.ship, _number(task.other), space, task.amount, task.detail)
    if fight := saved.fight:
        sides = [_side(words, position, side) for side in (fight.attack, fight.defence)]
        position.fight = Fight(ROLL.number(fight.weapon), sides[0], sides[1])
    return position


def _number(number: int | None) -> int:
    return NONE if number is None else number


def _ship(words: Glossary, ship: Ship, saved: shapes.SavedShip) -> None:
    ship.space, ship.haven = words.space.number(saved.space), words.space.number(saved.haven)
    ship.credits, ship.movement = saved.credits, saved.movement


def _hold(words: Glossary, catalogue: Catalogue, captain: Captain, saved: shapes.SavedCaptain) -> None:
    captain.hulls = [catalogue.hulls[words.hull.number(name)] for name in saved.hulls]
    captain.copied = None if saved.copied is None else catalogue.hulls[words.hull.number(saved.copied)]
    captain.count_powers()
    hull, hold = captain.hull(), captain.hold
    if captain.hulls:
        hull = captain.hulls[-1]
        captain.tier = hull.tier
    berths = [_berth(words, catalogue, hull, each) for each in saved.outfits]
    hold.layout = Layout(hull, sorted(berths, key=lambda berth: (berth.place, berth.outfit.covers)))
    spot = words.spot(hull)
    for each in saved.cargo:
        load = _load(words, each, spot.set_of(each.squares))
        require(not load.spots & hold.laden, f"two loads share a cell of the {hull.name}")
        hold.put(load)
    hold.ice, hold.marked = spot.set_of(saved.ice), spot.set_of(saved.markers)
    hold.damage = spot.set_of(saved.damage) | hold.ice


def _berth(words: Glossary, catalogue: Catalogue, hull: Hull, saved: shapes.SavedOutfit) -> Berth:
    outfit = catalogue.outfits[words.outfit.number(saved.outfit)]
    place = SQUARE.number(saved.square) * TURNS + saved.turn
    for berth in hull.berths(outfit):
        if berth.place == place:
            return berth
    raise impossible(f"{outfit.name} does not lie at {saved.square} {saved.turn} of the {hull.name}")


def _load(words: Glossary, saved: shapes.SavedLoad, spots: int) -> Load:
    kind = CARGO.number(saved.kind)
    require((kind < CUBE_TYPES) == (saved.tag is None), "crates and relics have a tag, and cubes have none")
    return Load(kind, spots, (words.mission if kind == Cargo.CRATE else words.relic).number(saved.tag))


def _captain(words: Glossary, captain: Captain, saved: shapes.SavedCaptain) -> None:
    for name in ("bounty", "energy", "armed", "impulse", "benched", "drawn", "old_cards", "old_missions", "tow_steps"):
        setattr(captain, name, getattr(saved, name))
    for name in ("offer", "discarded", "completed", "recycled"):
        setattr(captain, name, words.mission.numbers(getattr(saved, name)))
    for mission, stage in saved.missions.items():
        set_stage(captain, words.mission.number(mission), STAGE.number(stage))
    captain.fame, captain.fame_by_source = sum(saved.fame.values()), vec[i64](SOURCE.counts(saved.fame))
    captain.deeds = vec[i64](DEED.counts(saved.deeds))
    captain.titles, captain.token = words.title.set_of(saved.titles), words.token.number(saved.token)
    captain.needs = [Need(words.token.number(each.token), words.space.number(each.space)) for each in saved.needs]
    captain.exhausted, captain.beacon = POWER.set_of(saved.exhausted), words.space.number(saved.beacon)
    captain.towed_by, captain.autopilot = _number(saved.towed_by), gathered(saved.autopilot)


def _map(words: Glossary, position: XiaPosition, saved: shapes.SavedMap) -> None:
    tiles: list[Tile] = []
    for each in saved.tiles:
        sector = words.sector.number(each.sector)
        require(position.unlaid & only(sector), f"{quote(each.sector)} is laid twice")
        position.unlaid &= ~only(sector)
        tiles.append(Tile(sector, each.q, each.r, each.turns))
        position.comets[sector], position.relics[sector] = each.comet, each.relics
        position.frozen |= only(sector) if each.frozen else 0
        for space in words.space.numbers(each.tokens):
            require(space in position.tileset.sectors[sector].explorations, "a token is not on an exploration hex")
            position.tokens[sector] |= only(space % HEXES)
    position.board = position.board.plus(tiles)
    position.orbit, position.gate_used, position.tigris_used = saved.orbit, saved.gate_used, saved.tigris_used
    position.flotsam = [
        Flotsam(words.space.number(cube.space), CUBE.number(cube.kind), _number(cube.dropper)) for cube in saved.cubes
    ]


def _supplies(words: Glossary, position: XiaPosition, saved: shapes.SavedSupplies) -> None:
    position.economy, position.demand = vec[i64](CUBE.counts(saved.economy)), CUBE.set_of(saved.in_demand)
    position.stock = vec[i64](words.outfit.counts(saved.outfits))
    position.unseen_tokens = full_bag(words.token.counts(saved.unseen_tokens))
    position.used_tokens = full_bag(words.token.counts(saved.used_tokens))
    position.token_pile = position.unseen_tokens.size - sum(size(hexes) for hexes in position.tokens)
    position.unseen_relics = full_bag(words.relic.counts(saved.unseen_relics))
    position.deck, position.discards = words.mission.numbers(saved.missions), words.mission.numbers(saved.discards)
    position.recycled = words.mission.numbers(saved.recycled)
    position.title_deck, position.titles_revealed = words.title.set_of(saved.titles), saved.titles_revealed
    position.event_deck, position.events_revealed = words.event.set_of(saved.events), saved.events_revealed


def _cards_in_play(words: Glossary, position: XiaPosition, saved: shapes.SavedPosition) -> None:
    position.contests = [
        Contest(words.title.number(each.title), vec[i64]([n for deeds in each.before for n in DEED.counts(deeds)]))
        for each in saved.titles
    ]
    for event in saved.events:
        happening = Happening(words.event.number(event.event), event.turns_left, vec[i64](event.progress))
        happening.won, happening.space = event.won, words.space.number(event.space)
        happening.direction = LINE.number(event.direction)
        position.happenings.append(happening)


def _turn(words: Glossary, position: XiaPosition, saved: shapes.SavedTurn) -> None:
    position.actions, position.once, position.lucky = saved.actions, ONCE.set_of(saved.done), gathered(saved.lucky)
    position.drawn_at = words.sector.set_of(saved.drawn_at)
    position.reach, position.shuttle_trips = words.space.number(saved.reach), saved.shuttle_trips
    position.deeds_before = vec[i64](DEED.counts(saved.deeds_before))
    position.tray, position.ashore = words.outfit.numbers(saved.tray), [_load(words, each, 0) for each in saved.ashore]


def _side(words: Glossary, position: XiaPosition, saved: shapes.SavedSide) -> Side:
    side = Side(saved.ship)
    side.die, side.total = saved.die, saved.total
    if saved.uses or saved.surge is not None:
        require(position.is_captain(saved.ship), "a ship with no hold is using an outfit")
        spot = words.spot(position.captains[saved.ship].hull())
        side.uses, side.surge = spot.set_of(saved.uses), spot.number(saved.surge)
    return side
