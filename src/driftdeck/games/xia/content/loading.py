"""Turns a checked pack and the options into the `Catalogue` that the rules read."""

from itertools import pairwise

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.content import NameIndex
from driftdeck.games.xia.content.clauses import ClauseReader
from driftdeck.games.xia.content.schema import MOST_FAME, Content, Options, OutfitRow, ShipRow, TokenRow, slug
from driftdeck.games.xia.content.sectors import TERRAIN_COLUMNS, SectorRow, numbers_in
from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.cards import EventCard, Mission, NpcCard, Relic, Title, Token
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hexes import HEXES, INNER_HEXES
from driftdeck.games.xia.model.hulls import Hull, Outfit
from driftdeck.games.xia.model.rulings import Rulings
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Cargo, Feature
from driftdeck.games.xia.model.tileset import KILN_MISSION, KILN_SALE, KILN_SIFT, Sector, Tileset
from driftdeck.packs.effects.formulas import Facts

# XIA-1.5b: each seat's movement as its first turn begins, by the number of captains.
HEAD_STARTS = {2: [0, 3], 3: [0, 3, 8], 4: [0, 0, 6, 14], 5: [0, 2, 6, 10, 14]}
FEATURE_COLUMNS = {
    "spawn": Feature.SPAWN, "mission": Feature.MISSION, "exploration": Feature.EXPLORATION, "buy_hex": Feature.BUY,
    "sell_hex": Feature.SELL, "trade_hex": Feature.TRADE, "gather_hex": Feature.GATHER, "dig_hex": Feature.DIG,
    "planet": Feature.PORT, "comet": Feature.COMET_PATH, "gravity": Feature.GRAVITY, "second_gravity": Feature.GRAVITY,
}  # fmt: skip


def load_catalogue(players: int, content: Content, options: Options, rulings: Rulings, facts: Facts) -> Catalogue:
    read_clauses = ClauseReader(facts).read
    settings = dict(content) | {name: getattr(options, name) for name in Options.model_fields}
    catalogue = Catalogue(players, _tileset(content.sectors), rulings, settings)
    catalogue.head_starts = HEAD_STARTS[players] if options.head_start else [0] * players
    sectors, ships, outfits, missions, relics = (
        NameIndex(rows, plain=slug)
        for rows in (content.sectors, content.ships, content.outfits, content.missions, content.relics)
    )

    def sector(name: str | None) -> int:
        return NONE if name is None else list(sectors.ids).index(sectors.find(name) or name)

    catalogue.title_spaces = numbers_in(content.title_spaces, MOST_FAME)
    catalogue.event_spaces = numbers_in(content.event_spaces, MOST_FAME)
    catalogue.hulls = [_hull(index, ships.ids[row.name], row) for index, row in enumerate(content.ships)]
    catalogue.outfits = [_outfit(index, outfits.ids[row.name], row) for index, row in enumerate(content.outfits)]
    npcs = [NpcCard(_number(row.name, terms.TARGETS), sector(row.home), dict(row)) for row in content.npcs]
    catalogue.npcs = sorted(npcs, key=lambda card: card.role)
    catalogue.missions = [
        Mission(
            row.name,
            missions.ids[row.name],
            _number(row.kind, terms.JOBS),
            sector(row.site),
            sector(row.delivery),
            _number(row.target, terms.TARGETS),
            row.pay,
            read_clauses(row.terms, "term"),
        )
        for row in content.missions
    ]
    catalogue.titles = [
        Title(row.name, row.fame, read_clauses(row.objective, "objective"), read_clauses(row.skill, "skill"))
        for row in content.titles
    ]
    catalogue.events = [
        EventCard(
            row.name,
            row.rounds,
            read_clauses(row.now, "effect"),
            read_clauses(row.during, "rule"),
            read_clauses(row.then, "outcome"),
        )
        for row in content.events
    ]
    catalogue.tokens = [_token(row) for row in content.tokens if (row.set == "embers") == options.embers_tokens]
    catalogue.relics = [
        Relic(row.name, relics.ids[row.name], row.credits, row.cubes, row.mod, row.copies) for row in content.relics
    ]
    return catalogue


def _number(name: str | None, words: tuple[str, ...]) -> int:
    return NONE if name is None else words.index(slug(name).replace("-", "_"))


def _cubes(goods: str | None) -> int:
    return 0 if goods is None else terms.COMMON_CUBES if goods == "any" else 1 << _number(goods, terms.CARGOES)


def _hull(index: int, ship_id: str, row: ShipRow) -> Hull:
    return Hull(index, ship_id, _number(row.ability, terms.POWERS), dict(row))


def _outfit(index: int, outfit_id: str, row: OutfitRow) -> Outfit:
    return Outfit(index, outfit_id, _number(row.kind, terms.GEARS), dict(row))


def _token(row: TokenRow) -> Token:
    amount = _number(row.cube, terms.CARGOES) if row.cube else row.amount
    return Token(row.name, _number(row.effect, terms.TOKEN_EFFECTS), amount, row.copies)


def _tileset(rows: list[SectorRow]) -> Tileset:
    # No slug holds an underscore or opens with a hyphen, so a pack's own "Kiln" cannot share the notation.
    inside = "kiln_inside" if any(slug(row.name) == "kiln" for row in rows) else "kiln"
    ids = NameIndex(rows, plain=slug).ids
    tileset = Tileset([*(Sector(row.name, ids[row.name]) for row in rows), Sector("The Kiln", inside)])
    for index, row in enumerate(rows):
        _print_hexes(tileset, index, row)
        _print_sector(tileset.sectors[index], index, row)
    stops = sorted((row.merchant_stop, index) for index, row in enumerate(rows) if row.merchant_stop)
    tileset.merchant_loop = [index for _, index in stops]
    tileset.nyr = next(index for index, row in enumerate(rows) if row.special == "kiln")

    base, kiln = tileset.kiln * HEXES, tileset.sectors[tileset.kiln]
    for each in INNER_HEXES:
        tileset.mark(base + each, Feature.PORT)
    for each, feature in ((KILN_SIFT, Feature.SIFT), (KILN_SALE, Feature.SELL), (KILN_MISSION, Feature.MISSION)):
        tileset.mark(base + each, feature)
    kiln.wants, kiln.market = 1 << Cargo.EMBER, base + KILN_SALE
    tileset.sectors[tileset.nyr].mission = base + KILN_MISSION
    return tileset


def _spaces(index: int, row: SectorRow, column: str) -> list[int]:
    return [index * HEXES + each for each in row.hexes(column)]


def _print_hexes(tileset: Tileset, index: int, row: SectorRow) -> None:
    for column in TERRAIN_COLUMNS:
        for space in _spaces(index, row, column):
            tileset.terrain[space] = terms.TERRAINS.index(column)
    for column, feature in FEATURE_COLUMNS.items():
        for space in _spaces(index, row, column):
            tileset.mark(space, feature)
    for space in _spaces(index, row, "planet"):
        tileset.planet[space] = index
    for inside, outside in pairwise(_spaces(index, row, "entrance")):
        tileset.door[inside], tileset.door[outside] = outside, inside
    for column in ("gravity", "second_gravity"):
        for space, onward in pairwise(_spaces(index, row, column)):
            tileset.pull[space] = onward


def _print_sector(sector: Sector, index: int, row: SectorRow) -> None:
    sector.number, sector.law, sector.relics = row.number or NONE, _number(row.law, terms.LAWS), row.relics or 0
    sector.spawn, sector.mission, sector.market = (
        [*_spaces(index, row, column), NOWHERE][0] for column in ("spawn", "mission", "sell_hex")
    )
    sector.offers, sector.wants = _cubes(row.buy), _cubes(row.sell)
    sector.gathering, sector.yields = _number(row.gather, terms.ROLLS), _number(row.gather_cube, terms.CARGOES)
    sector.explorations = _spaces(index, row, "exploration")
    sector.gates = [] if row.special == "rogue gate" else _spaces(index, row, "gate")
    sector.comet = vec[i64](_spaces(index, row, "comet"))
    sector.all_star = len(row.hexes("star")) == HEXES
