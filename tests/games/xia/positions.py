"""Builds any moment of a game, so that a test reads like a ruling. Each is checked by going through the saved form.

The hexes of a sector that is not turned, as the first one is:

          8
       4     13
    1     9     17
       5     14
    2    10     18
       6     15
    3    11     19
       7     16
         12
"""

from functools import cache
from itertools import count
from types import SimpleNamespace

import driftdeck
from driftdeck.engine.bag import full_bag
from driftdeck.engine.bits import gathered, listed
from driftdeck.engine.dice import Dice
from driftdeck.engine.game import State, position_in
from driftdeck.engine.parts import make_game, parts_of
from driftdeck.engine.saving.forms import Maybe
from driftdeck.games import bundled_pack
from driftdeck.games.xia.content.schema import Content, slug
from driftdeck.games.xia.knowledge.saving.layout import CARGO, CUBE, DEED, SQUARE, STAGE, Glossary
from driftdeck.games.xia.model.board import Tile, across
from driftdeck.games.xia.model.hexes import DIRECTIONS
from driftdeck.games.xia.model.hold import Load
from driftdeck.games.xia.model.hulls import TURNS
from driftdeck.games.xia.model.position import bare_position
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NONE, TARGETS, Cargo, Job, Source, Stage
from driftdeck.games.xia.rules.cargo.carrying import set_adrift
from driftdeck.games.xia.rules.events import start_event
from driftdeck.games.xia.rules.flow import advance
from driftdeck.games.xia.rules.missions.active import set_stage
from driftdeck.games.xia.rules.movement.tokens import deal_token
from driftdeck.games.xia.rules.titles import reveal_title
from driftdeck.games.xia.rules.turn.starport_phase import take_ship
from tests.support.saved import whole as whole

GAME = "xia"
PACK = bundled_pack(GAME).content
PARKING = "tk-421"
PARKED = (1, 4, 8, 3, 12)
# By tier and seat. Their abilities never interrupt.
QUIET_SHIPS = (
    ("vagabond", "puddle-jumper", "numerator", "persistent-memory", "ghoststalker"),
    ("the-krembler", "skimmer", "lone-drifter", "bitter-karma", "occams-razor"),
)
NPC_HOMES = {"enforcer": ["kemplar-ii"], "scoundrel": ["loath"], "merchant": ["doravin-v", "azure"]}

glossary_of = cache(Glossary)


@cache
def load(players=3, **options):
    return make_game(bundled_pack(GAME).box, players, PACK, options)


@cache
def version_1(players=3):
    return driftdeck.load(GAME, players, rules_version=1)


def edited(players=3, options=None, **tables):
    """A game whose pack has these tables or settings in place of the bundled ones."""
    return make_game(bundled_pack(GAME).box, players, Content.model_validate(PACK.model_dump() | tables), options or {})


def several(text):
    """`"holo*2 spice"` as three words."""
    return [name for word in text.split() for name in [word.partition("*")[0]] * int(word.partition("*")[2] or 1)]


@cache
def dice_showing(faces):
    """The state of dice whose next rolls are these, as in `"d20=5 d6=3"`."""
    wanted = [tuple(map(int, each[1:].split("="))) for each in faces.split()]
    for start in count():
        dice = Dice(start)
        if all(dice.below(sides) + 1 == face for sides, face in wanted):
            return start
    raise AssertionError


class Scene:
    """A state that is played in words. `log` holds the events of the latest `play`."""

    def __init__(self, game, state):
        self.game, self.state, self.log = game, state, []
        self.words = glossary_of(parts_of(game).rules.catalogue)

    def play(self, *moves, dice=None):
        """Each move is made by whoever is to act. Beside the notation, it reads `step to 9` and `use engine-d6`."""
        saved = self.state.to_dict()
        self.state = self.game.from_dict(saved | ({"dice": f"{dice_showing(dice):016x}"} if dice else {}))
        self.log = position_in(self.state).log = []
        for move in moves:
            self.state.apply(self.seat, self.state.parse(self.seat, self._notation(move)))
        return self

    def allows(self, move):
        return self._notation(move) in self.moves()

    def moves(self, verb=""):
        return [
            each
            for move in self.state.legal(self.seat)
            if (each := self.state.notation(self.seat, move)).startswith(verb)
        ]

    def pass_until(self, wanted):
        """Everyone does as little as they can."""
        while self.state.to_act() and not wanted():
            moves = self.moves()
            quiet = next((each for each in ("end", "pass", "stop", "suggested") if each in moves), moves[0])
            self.state.apply(self.seat, self.state.parse(self.seat, quiet))
        return self

    def next_turn(self, seat=0, dice=None):
        """On to the first decision of that seat's next turn."""
        now = position_in(self.play(dice=dice).state)
        start = (now.round, now.turn)
        return self.pass_until(lambda: now.turn == seat and (now.round, now.turn) != start)

    def told(self, kind, fact=None):
        events = [event.seen_by(None) for event in self.log if event.kind == kind]
        return [event[fact] for event in events] if fact else events

    @property
    def seat(self):
        return self.state.to_act()[0]

    @property
    def view(self):
        return self.state.view(None)

    @property
    def asks(self):
        """Who is to act, and on what."""
        return self.seat, self.view["decision"]["kind"]

    @property
    def me(self):
        return self.ship(0)

    def ship(self, who):
        """Its owner's view of a seat, or an NPC by name, with `at`, `hurt` and `cubes` for short."""
        if who in TARGETS:
            seen = self.view["npcs"][TARGETS.index(who)]
            return SimpleNamespace(**seen, at=self.place(seen["space"]), hurt=seen["damage"])
        seen = self.state.view(who)["captains"][who]
        cubes = " ".join(sorted(each["kind"] for each in seen["cargo"]))
        return SimpleNamespace(
            **seen, at=self.place(seen["space"]), hurt=len(seen["damage"] + seen["ice"]), cubes=cubes
        )

    def place(self, space):
        """A hex of the first sector is a bare number."""
        if space is not None and space // 19 == position_in(self.state).board.tiles[0].sector:
            return space % 19 + 1
        return None if space in (None, NONE) else self.words.space.write(space)

    def adrift(self):
        return sorted((self.place(cube["space"]), cube["kind"]) for cube in self.view["map"]["cubes"])

    def _notation(self, move):
        position, (verb, _, thing) = position_in(self.state), move.partition(" ")
        captain = position.captains[self.seat]
        if thing.startswith("to "):
            name = thing[3:]
            space = _space(self.words, int(name) if name.isdigit() else name, captain.space // 19)
            direction = position.board.direction(captain.space, space)
            assert direction != NONE, f"{name} is not a neighbour"
            return f"{verb} {DIRECTIONS[direction]}"
        if verb in ("use", "surge", "lift") and thing in self.words.outfit.things:
            spot, offered = self.words.spot[captain.hull()], self.moves(verb)
            cells = sum(
                placement.cells for placement in captain.hold.layout.placements if placement.outfit.slug == thing
            )
            options = [f"{verb} {square}" for square in map(spot.write, listed(cells))]
            return next((each for each in options if each in offered), options[0])
        return move


def position(*captains, game=None, sectors="", npcs=None, turn=0, number=1, **table):
    """The start of seat `turn`'s Action Phase in round `number`. Each captain is a dict: see `_captain`.

    `sectors`, then any others that are named, are laid in a row to the east, and TK-421 to the west. Seat 0 is in the
    middle of the first, by default the empty Lost Sector. A rival with no `at` is parked in TK-421. For the other
    keywords, see `_table`.
    """
    game, npcs = game or load(), npcs or {}
    position = bare_position(parts_of(game).rules.catalogue, Dice(0))
    words = glossary_of(position.catalogue)
    given = [dict(each) for each in captains] + [{} for _ in range(game.players - len(captains))]
    named = [each["at"].split()[0] for each in [*given, *npcs.values()] if isinstance(each.get("at"), str)]
    row = (sectors.split() or ["lost-sector"] * (not isinstance(given[0].get("at"), str))) + named
    _lay(position, words, row + [home for role in npcs for home in NPC_HOMES[role]])
    movement = [each.pop("movement", 0) for each in given]
    for captain, each in zip(position.captains, given, strict=True):
        _captain(
            position, words, captain, **{"at": f"{PARKING} {PARKED[captain.index]}" if captain.index else 10} | each
        )
    for npc in position.npcs:
        npc.runner, npc.appeared = 0, TARGETS[npc.card.role] in npcs
        _fill(position, words, npc, **npcs.get(TARGETS[npc.card.role], {"at": None}))
    position.round, position.turn = number, turn
    position.then(Task(Do.TURN, turn))
    advance(position)
    position.captains[turn].movement = movement[turn]
    _table(position, words, **table)
    return Scene(game, game.from_dict(State(game, parts_of(game).rules, position).to_dict()))


def _set(kind, names):
    return gathered([kind.read(name) for name in names])


def _space(words, place, sector):
    return sector * 19 + place - 1 if isinstance(place, int) else Maybe(words.space).read(place, None)


def _lay(position, words, names):
    row = list(dict.fromkeys("nyr" if name == "kiln" else name for name in names))
    tiles = [Tile(words.sector.read(row[0]), 0, 0, 0)]
    for name in row[1:]:
        if name != PARKING:
            tiles.append(across(tiles[-1], 0, words.sector.read(name)))
    if row[0] != PARKING:
        tiles.append(across(tiles[0], 3, words.sector.read(PARKING)))
    position.board = position.board.plus(tiles)
    for tile in tiles:
        position.unlaid &= ~(1 << tile.sector)
        position.relics[tile.sector] = position.tileset.sectors[tile.sector].relics


def _fill(position, words, ship, at, **fields):
    ship.space = ship.haven = _space(words, at, position.board.tiles[0].sector)
    for name, value in fields.items():
        setattr(ship, name, value)


def _captain(
    position, words, captain, *, ship=None, outfits="", damage="", ice="", cargo="", missions=None, completed="",
    fame=0, titles=(), **fields,
):  # fmt: skip
    """An outfit is `engine-d6`, or `engine-d6@b2:0` at a square and turn. Cargo is `holo`, `holo@b2` or a relic's name.

    `missions` gives each card's stage. Any other keyword is a field of `Captain`.
    """
    hulls = [words.hull.read(name) for name in (ship or QUIET_SHIPS[0][captain.index]).split()]
    earlier = [words.hull.read(tier[captain.index]) for tier in QUIET_SHIPS[: hulls[0].tier - 1]]
    for hull in earlier + hulls:
        take_ship(captain, hull)
    hold, spot = captain.hold, words.spot[captain.hull()]
    assert _fit(position, words, hold, several(outfits)), f"{outfits} do not fit"
    hold.ice = _set(spot, ice.split())
    hold.damage = _set(spot, damage.split()) | hold.ice
    for word in several(cargo):
        name, _, square = word.partition("@")
        kind, tag = (Cargo.RELIC, words.relic.read(name)) if name in words.relic.things else (CARGO.read(name), NONE)
        if square:
            hold.put(Load(kind, _set(spot, [square]), tag))
        else:
            assert hold.stow(kind, tag), f"{cargo} does not fit"
    for name, stage in (missions or {}).items():
        card = words.mission.read(name)
        set_stage(captain, card, STAGE.read(stage))
        for _ in range(2 * (position.catalogue.missions[card].kind == Job.CARGO and STAGE.read(stage) == Stage.MET)):
            hold.stow(Cargo.CRATE, card)
    captain.completed = sorted(map(words.mission.read, completed.split()))
    position.deck = [card for card in position.deck if card not in captain.completed and not captain.contract(card)]
    captain.fame = captain.fame_by_source[Source.EVENT] = fame
    captain.titles = _set(words.title, titles)
    position.title_deck &= ~captain.titles
    _fill(position, words, captain, **fields)


def _fit(position, words, hold, wanted):
    if not wanted:
        return True
    name, _, where = wanted[0].partition("@")
    square, _, turn = where.partition(":")
    outfit, before = position.catalogue.outfits[words.outfit.read(name)], hold.layout
    for placement in before.hull.placements(outfit):
        if hold.fits(placement) and (not where or placement.place == SQUARE.read(square) * TURNS + int(turn or 0)):
            hold.layout = before.plus(placement)
            if _fit(position, words, hold, wanted[1:]):
                position.stock[outfit.index] -= 1
                return True
            hold.layout = before
    return False


def _table(
    position, words, *, economy=None, demand="", cubes=(), tokens=(), next_token=None, deck=None, titles=(),
    deeds=None, events=(), next_event=None, spaces_reached=True, **fields,
):  # fmt: skip
    """`deck` is the only missions that are not discarded, and `next_token` the only kind that is not used.

    `titles` are face up, and seat 0 has since done `deeds`. `events` have just been drawn. With `spaces_reached`, the
    titles and events that the captains' fame is due have been revealed already. Each section of the Economy holds 3.
    """
    first, catalogue = position.board.tiles[0].sector, position.catalogue
    for kind, name in enumerate(CUBE.things):
        position.economy[kind] = (economy or {}).get(name, 3 * catalogue.economy)
    position.demand = _set(CUBE, demand.split())
    for place, kind in cubes:
        set_adrift(position, _space(words, place, first), CUBE.read(kind))
    if next_token:
        unseen = [token.copies * (token.name == next_token) for token in catalogue.tokens]
        position.used_tokens = full_bag([each.copies - n for each, n in zip(catalogue.tokens, unseen, strict=True)])
        position.unseen_tokens, position.token_pile = full_bag(unseen), sum(unseen)
    for place in tokens:
        deal_token(position, _space(words, place, first))
    if deck is not None:
        kept = sorted(map(words.mission.read, deck.split()))
        position.deck, position.discards = kept, [card for card in position.deck if card not in kept]
    for title in titles:
        reveal_title(position, 0, words.title.read(title))
    for deed, times in (deeds or {}).items():
        position.captains[0].deeds[DEED.read(deed)] += times
    for event in events:
        start_event(position, 0, words.event.read(event))
    if next_event:
        position.event_deck = gathered([words.event.read(next_event)])
    if spaces_reached:
        most = max(captain.fame for captain in position.captains)
        position.titles_revealed = sum(space <= most for space in catalogue.title_spaces)
        position.events_revealed = sum(space <= most for space in catalogue.event_spaces)
    for name, value in fields.items():
        setattr(position, name, value)
    advance(position)


def finding(scene, sector):
    """The dice with which the next sector that is laid is this one."""
    laid = {tile["sector"] for tile in whole(scene.state)["map"]["tiles"]}
    left = [name for name in scene.words.sector.things if name not in laid]
    return f"d{len(left)}={left.index(sector) + 1}"


def amended(scene, change):
    """The scene after `change` has edited its saved position."""
    saved = scene.state.to_dict()
    change(saved["position"])
    return Scene(scene.game, scene.game.from_dict(saved))


def mission(kind, target=None):
    """The pack's first of a kind."""
    return next(row for row in PACK.missions if row.kind == kind and target in (None, row.target))


def card(kind, target=None):
    return slug(mission(kind, target).name)


def point(sector):
    """A sector's mission point."""
    row = next(row for row in PACK.sectors if row.name == sector)
    return f"{slug(row.name)} {row.mission}" if row.mission else "kiln 9"
