# compiled
"""Errands that only a title or an event makes worth while. `Outlook.prizes` adds their pull to the other errands."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, size
from driftdeck.games.xia.bot.errands.agenda import Agenda, Aim
from driftdeck.games.xia.bot.routes.route_costs import Area
from driftdeck.games.xia.bot.situation import Outlook
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.records import Contest, Happening
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Crowd, Deed, Feature, Op, Terrain
from driftdeck.games.xia.rules.events import comet_line
from driftdeck.games.xia.rules.titles import is_met, progress

STURDY: Final = 8  # the life that it takes to fly into rocks or ice on purpose


def offer_honours(agenda: Agenda, outlook: Outlook) -> None:
    position, prizes = outlook.position, outlook.prizes
    for contest in position.contests:
        _pose(agenda, outlook, contest)
    for happening in position.happenings:
        for clause in position.catalogue.events[happening.card].during:
            if clause.op == Op.TOUR and not happening.won:
                _tour(agenda, outlook, happening, clause.amount, clause.prize)
    for terrain in range(i64(Terrain.ASTEROID), i64(Terrain.NEBULA + 1)):
        deed = Deed.ASTEROID + terrain - Terrain.ASTEROID
        able = outlook.fuel >= STURDY or position.tileset.terrain[outlook.here] == terrain
        if prizes[deed] and (able if terrain == Terrain.NEBULA else outlook.life >= STURDY):
            _stunt(agenda, outlook, deed, Area.TERRAIN, terrain, Verb.STEP)
    if prizes[Deed.COMET_PATH]:
        _stunt(agenda, outlook, Deed.COMET_PATH, Area.FEATURE, Feature.COMET_PATH, Verb.STEP)
    if prizes[Deed.DRAGGED]:
        _stunt(agenda, outlook, Deed.DRAGGED, Area.FEATURE, Feature.GRAVITY, Verb.STEP)
    if prizes[Deed.DOCK] and outlook.kiln != NOWHERE:
        inside = position.tileset.in_kiln(outlook.here)
        _stunt(
            agenda,
            outlook,
            Deed.DOCK,
            Area.DOCK if inside else Area.HEX,
            outlook.kiln if inside else position.tileset.airlock,
            Verb.STEP,
        )
    if prizes[Deed.PLANET_SHIELD] and outlook.life >= STURDY:
        _stunt(agenda, outlook, Deed.PLANET_SHIELD, Area.SHIELD, 0, Verb.TOWARDS)


def _stunt(agenda: Agenda, outlook: Outlook, deed: i64, area: i64, about: i64, verb: i64) -> None:
    if agenda.where(outlook.field(area, about)):
        if agenda.cost == 0 and deed == Deed.COMET_PATH:  # it counts only on the way in
            return
        risk = outlook.stake() // 2 if deed == Deed.PLANET_SHIELD else i64(0)
        agenda.offer(Aim.STUNT, deed, outlook.prizes[deed] - risk, verb)


def _pose(agenda: Agenda, outlook: Outlook, contest: Contest) -> None:
    """Ending the turn in the right place, once that is all that a title still asks."""
    title = outlook.position.catalogue.titles[contest.title]
    place: i64 = NONE
    for clause in title.objective:
        if clause.op == Op.BE_AT:
            place = clause.thing
        elif not is_met(outlook.position, outlook.captain, contest, clause):
            return
    if place != NONE and agenda.where(outlook.field(Area.PLACE, place)):
        agenda.offer_stay(Aim.POSE, contest.title, 3 * title.fame * outlook.fame, Verb.END)


def _tour(agenda: Agenda, outlook: Outlook, happening: Happening, stops: i64, fame: i64) -> None:
    visited = happening.progress[outlook.captain.index]
    worth = fame * outlook.fame // max(stops - size(visited), 1)
    for tile in outlook.position.board.tiles:
        point = outlook.position.tileset.sectors[tile.sector].mission
        if point != NOWHERE and not has(visited, tile.sector) and agenda.where(outlook.to(point)):
            agenda.offer(Aim.TOUR, point, worth, Verb.STEP)


def prize_for_having(outlook: Outlook, measure: i64) -> i64:
    """What one more is worth, for a title that asks for a few more at most."""
    prize: i64 = 0
    for contest in outlook.position.contests:
        title = outlook.position.catalogue.titles[contest.title]
        for clause in title.objective:
            if clause.op == Op.HAVE and clause.thing == measure:
                left = clause.amount - progress(outlook.position, outlook.captain, contest, clause)
                if 0 < left <= outlook.room:
                    prize += title.fame * outlook.fame // (left + 1)
    return prize


def is_doomed(outlook: Outlook, space: i64) -> bool:
    """Whether a great comet is about to sweep the hex."""
    for happening in outlook.position.happenings:
        if happening.space != NOWHERE and int(space) in comet_line(outlook.position, happening):
            return True
    return False


def storm_warning(outlook: Outlook) -> i64:
    """The damage that events will do, before this captain's next turn, to ships that are not in port."""
    damage: i64 = 0
    for happening in outlook.position.happenings:
        if happening.turns_left <= outlook.position.players:
            for clause in outlook.position.catalogue.events[happening.card].then:
                if (clause.op == Op.DAMAGE or clause.op == Op.ICE) and clause.thing == Crowd.IN_SPACE:
                    damage += clause.amount
    return damage
