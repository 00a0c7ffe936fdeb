# compiled
"""XIA-13.2: drawing events, and what they do. `modifiers` and `fame` read the lasting ones."""

from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has, only
from driftdeck.engine.lots import draw_from
from driftdeck.games.xia.model.cards import Clause
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.position import Drift, whole_set
from driftdeck.games.xia.model.records import Happening
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import CARGOES, NONE, NOWHERE, Crowd, Feature, Harm, Op, Source
from driftdeck.games.xia.rules.cargo.carrying import set_adrift
from driftdeck.games.xia.rules.cargo.trade import SECTION_SIZE, roll_economy
from driftdeck.games.xia.rules.fame import add_bounty, gain_fame
from driftdeck.games.xia.rules.movement.arrival import sweep
from driftdeck.games.xia.rules.movement.exploring import explore, is_frontier
from driftdeck.games.xia.rules.movement.tokens import deal_token
from driftdeck.games.xia.rules.ship.damage import drain, gain_energy


def is_event_due(drift: Drift, captain: Captain) -> bool:
    spaces = drift.catalogue.event_spaces
    return drift.events_revealed < len(spaces) and captain.fame >= spaces[drift.events_revealed]


def draw_event(drift: Drift, seat: i64) -> None:
    drift.events_revealed += 1
    if not drift.event_deck:
        drift.event_deck = whole_set(len(drift.catalogue.events))
        for happening in drift.happenings:
            drift.event_deck &= ~only(happening.card)
    if drift.event_deck:
        start_event(drift, seat, draw_from(drift.event_deck, drift.dice))


def start_event(drift: Drift, seat: i64, index: i64) -> None:
    card = drift.catalogue.events[index]
    drift.event_deck &= ~only(index)
    if drift.log is not None:
        drift.tell("event_drawn", ship=seat, event=index)
    if card.rounds:
        happening = Happening(index, card.rounds * drift.players + 1, zeros(drift.players))  # 1 for this turn
        drift.happenings.append(happening)
        if any(clause.op == Op.GREAT_COMET for clause in card.during):
            _aim_comet(drift, happening)
    for clause in card.now:
        _apply(drift, clause)


def age_events(drift: Drift) -> None:
    """At the end of every turn."""
    for happening in drift.happenings:
        happening.turns_left -= 1
    over = [happening for happening in drift.happenings if happening.turns_left == 0]
    drift.happenings = [happening for happening in drift.happenings if happening.turns_left]
    for happening in over:
        if drift.log is not None:
            drift.tell("event_ended", event=happening.card)
        if happening.space != NOWHERE:
            _comet_strikes(drift, happening)
        for clause in drift.catalogue.events[happening.card].then:
            _apply(drift, clause)


def comet_line(drift: Drift, happening: Happening) -> list[int]:
    """Every placed hex on a great comet's line."""
    return drift.chart.line_through(happening.space, happening.direction)


def _aim_comet(drift: Drift, happening: Happening) -> None:
    outside = [int(space) for space in drift.chart.spaces if not drift.atlas.in_kiln(space)]
    planets = [space for space in outside if drift.atlas.planet[space] != NONE]
    happening.space = _any_of(drift, planets or outside)
    happening.direction = drift.dice.below(SIDES // 2)
    if drift.log is not None:
        drift.tell("comet_sighted", space=happening.space)


def _comet_strikes(drift: Drift, happening: Happening) -> None:
    for space in comet_line(drift, happening):
        sweep(drift, space)
    planet = drift.atlas.planet[happening.space]
    if planet != NONE:
        drift.frozen |= only(planet)
        if drift.log is not None:
            drift.tell("planet_frozen", sector=planet)


def _any_of(drift: Drift, things: list[int]) -> i64:
    return things[drift.dice.below(len(things))]


def is_in_crowd(drift: Drift, captain: Captain, crowd: i64) -> bool:
    if crowd == Crowd.FIRST:
        return all(other.fame <= captain.fame for other in drift.captains)
    if crowd == Crowd.LAST:
        return all(other.fame >= captain.fame for other in drift.captains)
    if crowd == Crowd.OUTLAWS or crowd == Crowd.INNOCENTS:
        return (captain.bounty > 0) == (crowd == Crowd.OUTLAWS)
    if crowd == Crowd.IN_PORT or crowd == Crowd.IN_SPACE:
        return captain.space != NOWHERE and drift.atlas.holds(captain.space, Feature.PORT) == (crowd == Crowd.IN_PORT)
    return True


def _apply(drift: Drift, clause: Clause) -> None:
    if clause.op > Op.ICE:
        _change_the_map(drift, clause)
        return
    in_order = drift.captains[drift.turn :] + drift.captains[: drift.turn]
    crowd = [captain for captain in in_order if is_in_crowd(drift, captain, clause.thing)]
    if clause.op >= Op.MEND:
        crowd.reverse()  # these wait on the stack
    for captain in crowd:
        _touch(drift, captain, clause.op, clause.amount)


def _touch(drift: Drift, captain: Captain, op: i64, amount: i64) -> None:
    if op == Op.CREDITS:
        change = max(amount, -captain.credits)
        captain.credits += change
        if drift.log is not None:
            drift.tell("windfall", ship=captain.index, credits=change)
    elif op == Op.FAME:
        gain_fame(drift, captain, amount, Source.EVENT)
    elif captain.space == NOWHERE:
        return
    elif op == Op.BOUNTY:
        add_bounty(drift, captain.index, amount, "event")
    elif op == Op.ENERGY:
        if amount < 0:
            drain(drift, captain, -amount)
        else:
            gain_energy(drift, captain, amount)
    elif op == Op.MEND:
        drift.push(Do.REMOVE_DAMAGE, captain.index, amount=amount)
    else:
        drift.push(Do.BLOCK, captain.index, amount=amount, detail=Harm.ICE if op == Op.ICE else Harm.DAMAGE)


def _change_the_map(drift: Drift, clause: Clause) -> None:
    if clause.op == Op.NEW_ECONOMY:
        roll_economy(drift)
    elif clause.op == Op.STOCK:
        if drift.catalogue.economy:
            drift.economy[clause.thing] = max(0, min(drift.economy[clause.thing] + clause.amount, SECTION_SIZE))
            if drift.log is not None:
                drift.tell("restocked", cube=CARGOES[clause.thing], stock=drift.economy[clause.thing])
    elif clause.op == Op.NEW_RELICS:
        for sector in range(drift.atlas.kiln):
            if has(drift.chart.laid, sector) and drift.atlas.sectors[sector].relics:
                drift.relics[sector] += clause.amount
                if drift.log is not None:
                    drift.tell("relics_added", sector=sector, count=clause.amount)
    else:
        for _ in range(clause.amount):
            _add_to_the_map(drift, clause)


def _add_to_the_map(drift: Drift, clause: Clause) -> None:
    atlas, spaces = drift.atlas, [int(space) for space in drift.chart.spaces]
    if clause.op == Op.CHART:
        if drift.unlaid:
            edges = [each * SIDES + way for each in spaces for way in range(SIDES) if is_frontier(drift, each, way)]
            edge = _any_of(drift, edges)
            explore(drift, edge // SIDES, edge % SIDES)
    elif clause.op == Op.SCATTER:
        space = _any_of(drift, [each for each in spaces if atlas.is_plain(each) and not atlas.in_kiln(each)] or spaces)
        set_adrift(drift, space, clause.thing)
        if drift.log is not None:
            drift.tell("cube_scattered", cube=CARGOES[clause.thing], space=space)
    else:
        bare = [each for each in spaces if atlas.holds(each, Feature.EXPLORATION) and not drift.has_token(each)]
        if bare and drift.token_pile + drift.used_tokens.size:
            space = _any_of(drift, bare)
            deal_token(drift, space)
            if drift.log is not None:
                drift.tell("token_placed", space=space)
