"""The layout of a saved position. Ships are numbered by seat, and the three NPCs follow."""

from functools import partial

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import full_bag, zeros
from driftdeck.engine.bits import has, only, size
from driftdeck.engine.saving.checks import require
from driftdeck.engine.saving.forms import (
    BOOLEAN,
    COUNT,
    Converted,
    Form,
    ListOf,
    MapOf,
    Maybe,
    Names,
    Number,
    set_of,
    tally,
)
from driftdeck.engine.saving.layout import Each, Field, Group, SaveLayout, Struct, parts
from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.board import Tile
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hexes import DIRECTIONS, HEXES
from driftdeck.games.xia.model.hold import Layout, Load
from driftdeck.games.xia.model.hulls import SQUARES, TURNS, square_name
from driftdeck.games.xia.model.position import Once, XiaPosition, bare_position
from driftdeck.games.xia.model.records import ActiveEvent, Fight, LooseCube, OpenTitle, Side
from driftdeck.games.xia.model.ships import Captain, Contract, Need
from driftdeck.games.xia.model.tasks import TASKS, Task
from driftdeck.games.xia.model.terms import CUBE_TYPES, DEED_COUNT, NOBODY, NONE, NOWHERE, Cargo
from driftdeck.games.xia.rules.cargo.trade import SECTION_SIZE
from driftdeck.games.xia.rules.turn.action_phase import MOST_ACTIONS

FEW = Number(0, 60)
COORDINATE = Number(-240, 240)
LARGEST_SET = (1 << 61) - 1
CARGO = Names("a kind of cargo", terms.CARGOES)
CUBE = Names("a type of cube", terms.CARGOES[:CUBE_TYPES])
DEED = Names("a deed", terms.DEEDS)
DEEDS = tally(DEED)
SQUARE = Names("a square of a hold", map(square_name, range(SQUARES)))
STAGE = Names("a stage of a mission", terms.STAGES)
NO_SQUARE = Names("a square of a ship that has no hold", [])
NO_TAG = Maybe(Names("a tag that a cube has", []))


class Glossary:
    """The forms that depend on the pack. Their words are those of the notation, where it has any."""

    def __init__(self, catalogue: Catalogue) -> None:
        tileset = catalogue.tileset
        self.seat = Number(0, catalogue.players - 1)
        self.ship = Number(0, catalogue.players + len(catalogue.npcs) - 1)
        self.sector = Names("a sector", (each.slug for each in tileset.sectors[: tileset.kiln]))
        self.space = Names("a hex", map(tileset.name, range(tileset.size)))
        self.hull = Names("a ship", {each: each.slug for each in catalogue.hulls})
        self.outfit = Names("an outfit", (each.slug for each in catalogue.outfits))
        self.mission = Names("a mission", (each.slug for each in catalogue.missions))
        self.missions = ListOf(self.mission, pack=sorted)
        self.relic = Names("a relic", (each.slug for each in catalogue.relics))
        self.title = Names("a title", (each.name for each in catalogue.titles))
        self.event = Names("an event", (each.name for each in catalogue.events))
        self.token = Names("a token of this set", (each.name for each in catalogue.tokens))
        self.spot = {
            hull: Names(f"a square of the {hull.name}", map(SQUARE.write, hull.square)) for hull in catalogue.hulls
        }


def layout(catalogue: Catalogue) -> SaveLayout[XiaPosition]:
    words = Glossary(catalogue)
    ship = Group(space=Maybe(words.space), haven=Maybe(words.space), credits=COUNT, movement=COUNT)
    npc = Group(
        ship,
        runner=words.seat,
        appeared=BOOLEAN,
        damage=COUNT,
        grudge=Maybe(words.ship),
        goal=Maybe(words.sector),
    )
    open_title = Struct(
        lambda: OpenTitle(NONE, zeros(0)),
        title=words.title,
        before=ListOf(DEEDS, _by_seat, _end_to_end, length=catalogue.players),
    )
    event = Struct(
        lambda: ActiveEvent(NONE, 0, zeros(0)),
        event=Field(words.event, at="card"),
        turns_left=COUNT,
        progress=ListOf(Number(0, LARGEST_SET), pack=vec[i64], length=catalogue.players),
        won=BOOLEAN,
        space=Maybe(words.space),
        direction=Maybe(Names("the line of a great comet", DIRECTIONS[:3])),
    )
    this_turn = Group(
        actions=Number(0, MOST_ACTIONS),
        done=Field(set_of(Names("something done once a turn", terms.words(Once))), at="once"),
        lucky=set_of(words.seat),
        drawn_at=set_of(words.sector),
        reach=Maybe(words.space),
        shuttle_trips=FEW,
        deeds_before=DEEDS,
        tray=ListOf(words.outfit, pack=sorted),
        ashore=_loads(words, ListOf(NO_SQUARE, lambda spots: [], lambda none: 0)),
    )
    task = Struct(
        lambda: Task(NONE, NOBODY, NOBODY, NOWHERE, 0, NONE),
        kind=Names("a kind of task", TASKS),
        ship=words.ship,
        other=Field(Maybe(words.ship), default=None),
        space=Field(Maybe(words.space), default=None),
        amount=Field(Number(-1, LARGEST_SET), default=0),
        detail=Field(Number(-2, 1000), default=NONE),
    )
    return SaveLayout(
        partial(bare_position, catalogue),
        _derive,
        round=Number(0, catalogue.round_limit),
        turn=words.seat,
        captains=Each(Group(ship, _hold(words), _captain(words))),
        npcs=Each(npc),
        map=_map(words),
        supplies=_supplies(words, catalogue),
        titles=ListOf(open_title),
        events=ListOf(event),
        this_turn=this_turn,
        stack=ListOf(task),
        rolled=Number(0, 10_000),
        fight=Maybe(_fight(words), None),
        route=ListOf(words.space),
    )


def _hold(words: Glossary) -> Group:
    placement = parts(outfit=words.outfit, square=SQUARE, turn=Number(0, TURNS - 1))
    spots = {hull: set_of(spot) for hull, spot in words.spot.items()}
    cargo = {hull: _loads(words, squares) for hull, squares in spots.items()}

    def squares(position: XiaPosition, captain: Captain) -> Form:
        return spots[captain.hull()]

    return Group(
        hulls=ListOf(words.hull),
        outfits=Field(ListOf(placement), get=_placements, put=_fit_out),
        cargo=Field(lambda _, captain: cargo[captain.hull()], at="hold.loads", put=_stow),
        damage=Field(squares, at="hold.damage", get=lambda _, captain: captain.hold.damage & ~captain.hold.ice),
        ice=Field(squares, at="hold.ice"),
        markers=Field(squares, at="hold.marked"),
    )


def _captain(words: Glossary) -> Group:
    contracts = Converted(
        MapOf(words.mission, STAGE),
        lambda contracts: {each.card: each.stage for each in contracts},
        lambda stages: [Contract(card, stages[card]) for card in sorted(stages)],
    )
    return Group(
        bounty=COUNT,
        energy=COUNT,
        armed=COUNT,
        impulse=BOOLEAN,
        benched=BOOLEAN,
        shipped=Field(BOOLEAN, default=False),
        rescued=Field(set_of(words.seat), default=[]),
        fame=Field(tally(Names("a source of fame", terms.SOURCES)), at="fame_by_source"),
        deeds=DEEDS,
        titles=set_of(words.title),
        token=Maybe(words.token),
        needs=ListOf(Struct(lambda: Need(NONE, NOWHERE), token=words.token, space=words.space)),
        missions=Field(contracts, at="contracts"),
        drawn=COUNT,
        offer=words.missions,
        discarded=words.missions,
        completed=words.missions,
        recycled=words.missions,
        old_cards=COUNT,
        old_missions=COUNT,
        exhausted=set_of(Names("an ability", terms.POWERS)),
        copied=Maybe(words.hull, None),
        beacon=Maybe(words.space),
        towed_by=Maybe(words.ship),
        tow_steps=COUNT,
        autopilot=set_of(words.seat),
    )


def _loads(words: Glossary, squares: Form) -> Form:
    """`tag` is a crate's mission, or which relic it is."""
    tags = {Cargo.CRATE: words.mission, Cargo.RELIC: words.relic}
    load = Struct(
        lambda: Load(NONE, 0, NONE),
        kind=CARGO,
        tag=Field(lambda _, load: tags.get(load.kind, NO_TAG)),
        squares=Field(squares, at="spots"),
    )
    return ListOf(load)


def _map(words: Glossary) -> Group:
    tile = Struct(
        lambda: Tile(NONE, 0, 0, 0),
        sector=words.sector,
        q=COORDINATE,
        r=COORDINATE,
        turns=Number(0, 5),
        comet=_by_sector(FEW, "comets"),
        relics=_by_sector(COUNT, "relics"),
        tokens=Field(ListOf(words.space), get=_tokens, put=_deal_tokens),
        frozen=Field(BOOLEAN, get=lambda position, tile: has(position.frozen, tile.sector), put=_freeze),
    )
    cube = Struct(lambda: LooseCube(NOWHERE, NONE), space=words.space, kind=CUBE, dropper=Maybe(words.seat))
    return Group(
        tiles=Field(ListOf(tile), at="board.tiles", put=_lay),
        orbit=Number(0, 11),
        cubes=Field(ListOf(cube), at="loose_cubes"),
        gate_used=BOOLEAN,
        tigris_used=BOOLEAN,
    )


def _supplies(words: Glossary, catalogue: Catalogue) -> Group:
    def bag(kinds: Names) -> Form:
        return Converted(tally(kinds), lambda bag: bag.counts, lambda counts: full_bag(list(counts)))

    return Group(
        economy=tally(CUBE, Number(0, SECTION_SIZE if catalogue.economy else 0)),
        in_demand=Field(set_of(CUBE), at="demand"),
        outfits=Field(tally(words.outfit), at="stock"),
        unseen_tokens=bag(words.token),
        used_tokens=bag(words.token),
        unseen_relics=bag(words.relic),
        missions=Field(words.missions, at="deck"),
        discards=words.missions,
        recycled=words.missions,
        titles=Field(set_of(words.title), at="title_deck"),
        titles_revealed=Number(0, len(catalogue.title_spaces)),
        events=Field(set_of(words.event), at="event_deck"),
        events_revealed=Number(0, len(catalogue.event_spaces)),
    )


def _fight(words: Glossary) -> Form:
    def spot(position: XiaPosition, side: Side) -> Names:
        return words.spot[position.captains[side.ship].hull()] if position.is_captain(side.ship) else NO_SQUARE

    side = Struct(
        lambda: Side(NOBODY),
        ship=words.ship,
        uses=Field(lambda position, side: set_of(spot(position, side))),
        surge=Field(lambda position, side: Maybe(spot(position, side))),
        die=FEW,
        total=COUNT,
    )
    weapon = Names("a kind of roll", terms.ROLLS)
    return Struct(lambda: Fight(NONE, Side(NOBODY), Side(NOBODY)), weapon=weapon, attack=side, defence=side)


def _derive(position: XiaPosition) -> None:
    for captain in position.captains:
        captain.count_powers()
        captain.hold.damage |= captain.hold.ice
        captain.fame = sum(captain.fame_by_source)
        if captain.fame >= position.catalogue.fame_target:
            position.victor = captain.index
    position.token_pile = position.unseen_tokens.size - sum(size(hexes) for hexes in position.tokens)


def _by_seat(deeds: vec[i64]) -> list[vec[i64]]:
    return [deeds[start : start + DEED_COUNT] for start in range(0, len(deeds), DEED_COUNT)]


def _end_to_end(by_seat: list[vec[i64]]) -> vec[i64]:
    return vec[i64]([count for deeds in by_seat for count in deeds])


def _placements(position: XiaPosition, captain: Captain) -> list[tuple[int, int, int]]:
    return [(placement.outfit.index, *divmod(placement.place, TURNS)) for placement in captain.hold.layout.placements]


def _fit_out(position: XiaPosition, captain: Captain, outfits: list[list[int]]) -> None:
    hull, placements = captain.hulls[-1] if captain.hulls else captain.hull(), []
    for number, square, turn in outfits:
        outfit = position.catalogue.outfits[number]
        found = [placement for placement in hull.placements(outfit) if placement.place == square * TURNS + turn]
        require(found, f"{outfit.name} does not lie at {square_name(square)} {turn} of the {hull.name}")
        placements.append(found[0])
    captain.hold.layout = Layout(
        hull, sorted(placements, key=lambda placement: (placement.place, placement.outfit.covers))
    )
    captain.tier = hull.tier


def _stow(position: XiaPosition, captain: Captain, loads: list[Load]) -> None:
    for load in loads:
        require(not load.spots & captain.hold.laden, f"two loads share a cell of the {captain.hull().name}")
        captain.hold.put(load)


def _by_sector(form: Form, counts: str) -> Field:
    """A tile's entry in one of the position's `vec`s."""

    def put(position: XiaPosition, tile: Tile, count: int) -> None:
        getattr(position, counts)[tile.sector] = count

    return Field(form, get=lambda position, tile: getattr(position, counts)[tile.sector], put=put)


def _tokens(position: XiaPosition, tile: Tile) -> list[int]:
    return [space for space in position.tileset.sectors[tile.sector].explorations if position.has_token(space)]


def _deal_tokens(position: XiaPosition, tile: Tile, spaces: list[int]) -> None:
    for space in spaces:
        require(space in position.tileset.sectors[tile.sector].explorations, "a token is not on an exploration hex")
        position.tokens[tile.sector] |= only(space % HEXES)


def _freeze(position: XiaPosition, tile: Tile, frozen: bool) -> None:
    position.frozen |= only(tile.sector) if frozen else 0


def _lay(position: XiaPosition, _: object, tiles: list[Tile]) -> None:
    for tile in tiles:
        require(has(position.unlaid, tile.sector), f"{position.tileset.sectors[tile.sector].name} is laid twice")
        position.unlaid &= ~only(tile.sector)
    position.board = position.board.plus(tiles)
