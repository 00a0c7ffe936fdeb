# compiled
"""Errands that only a title or an event makes worth while. `Situation.prizes` adds their pull to the other errands."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, size
from driftdeck.games.xia.bot.errands.agenda import Agenda
from driftdeck.games.xia.bot.knacks import Aim
from driftdeck.games.xia.bot.routes.route_costs import Area
from driftdeck.games.xia.bot.situation import Situation, usual
from driftdeck.games.xia.model.cards import Clause
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.records import ActiveEvent, OpenTitle
from driftdeck.games.xia.model.terms import NONE, NOWHERE, WHEREABOUTS, Crowd, Deed, Feature, Op, Space, Terrain
from driftdeck.games.xia.model.tolls import NO_WAY
from driftdeck.games.xia.rules.events import comet_line
from driftdeck.games.xia.rules.titles import is_met, shortfall

STURDY: Final = 8  # the life that it takes to fly into rocks or ice on purpose


def offer_titles(agenda: Agenda, situation: Situation) -> None:
    position, prizes = situation.position, situation.prizes
    for open_title in position.titles:
        _pose(agenda, situation, open_title)
    for event in position.events:
        for clause in position.catalogue.events[event.card].during:
            if clause.op == Op.TOUR and not event.won:
                _tour(agenda, situation, event, clause)
    for terrain in range(i64(Terrain.ASTEROID), i64(Terrain.NEBULA + 1)):
        deed = Deed.ASTEROID + terrain - Terrain.ASTEROID
        able = situation.fuel >= STURDY or position.tileset.terrain[situation.here] == terrain
        if prizes[deed] and (able if terrain == Terrain.NEBULA else situation.life >= STURDY):
            _stunt(agenda, situation, deed, Area.TERRAIN, terrain, Verb.STEP)
    if prizes[Deed.COMET_PATH]:
        _stunt(agenda, situation, Deed.COMET_PATH, Area.FEATURE, Feature.COMET_PATH, Verb.STEP)
    if prizes[Deed.DRAGGED]:
        _stunt(agenda, situation, Deed.DRAGGED, Area.FEATURE, Feature.GRAVITY, Verb.STEP)
    if prizes[Deed.DOCK] and situation.kiln != NOWHERE:
        if position.tileset.in_kiln(situation.here):
            _stunt(agenda, situation, Deed.DOCK, Area.DOCK, situation.kiln, Verb.STEP)
        else:
            _stunt(agenda, situation, Deed.DOCK, Area.HEX, position.tileset.airlock, Verb.STEP)
    if prizes[Deed.PLANET_SHIELD] and situation.life >= STURDY:
        _stunt(agenda, situation, Deed.PLANET_SHIELD, Area.SHIELD, 0, Verb.TOWARDS)


def _stunt(agenda: Agenda, situation: Situation, deed: i64, area: i64, about: i64, verb: i64) -> None:
    if agenda.where(situation.field(area, about)):
        if agenda.cost == 0 and deed == Deed.COMET_PATH:  # it counts only on the way in
            return
        risk = situation.stake() // 2 if deed == Deed.PLANET_SHIELD else i64(0)
        agenda.offer(Aim.STUNT, deed, situation.prizes[deed] - risk, verb)


def _pose(agenda: Agenda, situation: Situation, open_title: OpenTitle) -> None:
    """Ending the turn in the right place, once that is all that a title still asks."""
    title = situation.position.catalogue.titles[open_title.title]
    place: i64 = NONE
    for clause in title.objective:
        if clause.op == Op.BE_AT:
            place = clause.thing
        elif clause.op == Op.MEET and (wanted := _place_that_meets(situation, clause)) != NONE:
            place = wanted
        elif not is_met(situation.position, situation.captain, open_title, clause):
            return
    if place != NONE and agenda.where(situation.field(Area.PLACE, place)):
        agenda.offer_stay(Aim.POSE, open_title.title, 3 * title.fame * situation.fame, Verb.END)


def _place_that_meets(situation: Situation, clause: Clause) -> i64:
    """The nearest at which its test would hold; or `NONE`, as it is if the test does not depend on the place."""
    position, seat = situation.position, situation.captain.index
    places = [place for place in range(len(WHEREABOUTS)) if clause.test.evaluate(position, seat, place + 1)]
    if len(places) == len(WHEREABOUTS):
        return NONE
    best: i64 = NONE
    least: i64 = NO_WAY
    for place in places:
        cost = situation.cost(situation.field(Area.PLACE, place), situation.here)
        if cost < least:
            best, least = place, cost
    return best


def _tour(agenda: Agenda, situation: Situation, event: ActiveEvent, clause: Clause) -> None:
    stops = usual(clause.amount, situation.position, situation.captain)
    fame = usual(clause.prize, situation.position, situation.captain)
    visited = event.progress[situation.captain.index]
    worth = fame * situation.fame // max(stops - size(visited), 1)
    for tile in situation.position.board.tiles:
        point = situation.position.tileset.sectors[tile.sector].mission
        is_due = point != NOWHERE and not has(visited, tile.sector)
        if is_due and agenda.may_pay(Aim.TOUR, point, worth) and agenda.where(situation.to(point)):
            agenda.offer(Aim.TOUR, point, worth, Verb.STEP)


def prize_for_having(situation: Situation, measure: i64) -> i64:
    """What one more is worth, for a title that asks for a few more at most."""
    prize: i64 = 0
    for open_title in situation.position.titles:
        title = situation.position.catalogue.titles[open_title.title]
        for clause in title.objective:
            if clause.op == Op.HAVE and clause.thing == measure:
                left = shortfall(situation.position, situation.captain, open_title, clause)
                if 0 < left <= situation.room:
                    prize += title.fame * situation.fame // (left + 1)
    return prize


def in_comet_line(situation: Situation, space: Space) -> bool:
    """Whether a great comet is about to sweep the hex."""
    for event in situation.position.events:
        if event.space != NOWHERE and int(space) in comet_line(situation.position, event):
            return True
    return False


def event_damage(situation: Situation) -> i64:
    """The damage that events will do, before this captain's next turn, to ships that are not in port."""
    damage: i64 = 0
    for event in situation.position.events:
        if event.turns_left <= situation.position.players:
            drawer = (situation.position.turn + event.turns_left - 1) % situation.position.players
            damage += i64(_harm_in_space(situation, situation.position.catalogue.events[event.card].then, drawer))
    return damage


def _harm_in_space(situation: Situation, clauses: list[Clause], drawer: i64) -> float:
    position, seat, harm = situation.position, situation.captain.index, 0.0
    for clause in clauses:
        if clause.op == Op.IF:
            chance = clause.test.expected(position, drawer)
            harm += chance * _harm_in_space(situation, clause.then, drawer)
            harm += (1.0 - chance) * _harm_in_space(situation, clause.otherwise, drawer)
        elif (clause.op == Op.DAMAGE or clause.op == Op.ICE) and clause.thing == Crowd.IN_SPACE:
            harm += clause.test.expected(position, seat) * clause.amount.expected(position, seat)
    return harm
