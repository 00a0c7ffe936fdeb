# compiled
"""XIA-13.2: drawing events, and what they do. `modifiers` and `fame` read the lasting ones."""

from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import draw_from, has, only
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.model.cards import Clause
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.position import XiaPosition, whole_set
from driftdeck.games.xia.model.records import ActiveEvent
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import CARGOES, NONE, NOWHERE, Feature, Harm, Op, Source
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import set_adrift
from driftdeck.games.xia.rules.cargo.trade import SECTION_SIZE, roll_economy
from driftdeck.games.xia.rules.facts import is_in_crowd
from driftdeck.games.xia.rules.fame import add_bounty, gain_fame
from driftdeck.games.xia.rules.movement.arrival import sweep
from driftdeck.games.xia.rules.movement.exploring import explore, is_frontier
from driftdeck.games.xia.rules.movement.tokens import deal_token
from driftdeck.games.xia.rules.ship.damage import drain, gain_energy


def is_event_due(position: XiaPosition, captain: Captain) -> bool:
    spaces = position.catalogue.event_spaces
    return position.events_revealed < len(spaces) and captain.fame >= spaces[position.events_revealed]


def draw_event(position: XiaPosition, seat: Seat) -> None:
    position.events_revealed += 1
    if not position.event_deck:
        position.event_deck = whole_set(len(position.catalogue.events))
        for event in position.events:
            position.event_deck &= ~only(event.card)
    if position.event_deck:
        start_event(position, seat, draw_from(position.event_deck, position.dice))


def start_event(position: XiaPosition, seat: Seat, index: i64) -> None:
    card = position.catalogue.events[index]
    position.event_deck &= ~only(index)
    if position.log is not None:
        position.tell("event_drawn", ship=seat, event=index)
    if card.rounds:
        event = ActiveEvent(index, card.rounds * position.players + 1, zeros(position.players))  # 1 for this turn
        position.events.append(event)
        if any(clause.op == Op.GREAT_COMET for clause in card.during):
            _aim_comet(position, event)
    for clause in card.now:
        _apply(position, clause)


def age_events(position: XiaPosition) -> None:
    """At the end of every turn."""
    for event in position.events:
        event.turns_left -= 1
    over = [event for event in position.events if event.turns_left == 0]
    position.events = [event for event in position.events if event.turns_left]
    for event in over:
        if position.log is not None:
            position.tell("event_ended", event=event.card)
        if event.space != NOWHERE:
            _comet_strikes(position, event)
        for clause in position.catalogue.events[event.card].then:
            _apply(position, clause)


def comet_line(position: XiaPosition, event: ActiveEvent) -> list[int]:
    """Every placed hex on a great comet's line."""
    return position.board.line_through(event.space, event.direction)


def _aim_comet(position: XiaPosition, event: ActiveEvent) -> None:
    outside = [int(space) for space in position.board.spaces if not position.tileset.in_kiln(space)]
    planets = [space for space in outside if position.tileset.planet[space] != NONE]
    event.space = _any_of(position, planets or outside)
    event.direction = position.dice.below(SIDES // 2)
    if position.log is not None:
        position.tell("comet_sighted", space=event.space)


def _comet_strikes(position: XiaPosition, event: ActiveEvent) -> None:
    for space in comet_line(position, event):
        sweep(position, space)
    planet = position.tileset.planet[event.space]
    if planet != NONE:
        position.frozen |= only(planet)
        if position.log is not None:
            position.tell("planet_frozen", sector=planet)


def _any_of(position: XiaPosition, things: list[int]) -> i64:
    return things[position.dice.below(len(things))]


def _apply(position: XiaPosition, clause: Clause) -> None:
    """An event ends in a turn of the captain who drew it, so that is always whose turn it is."""
    if clause.op == Op.IF:
        for each in clause.then if clause.test.evaluate(position, position.turn) else clause.otherwise:
            _apply(position, each)
    elif clause.op > Op.ICE:
        _change_the_map(position, clause, clause.amount.evaluate(position, position.turn))
    else:
        _touch_the_crowd(position, clause)


def _touch_the_crowd(position: XiaPosition, clause: Clause) -> None:
    shares: list[tuple[Captain, i64]] = []
    for captain in position.captains[position.turn :] + position.captains[: position.turn]:
        if is_in_crowd(position, captain, clause.thing) and clause.test.evaluate(position, captain.index):
            shares.append((captain, clause.amount.evaluate(position, captain.index)))
    if clause.op >= Op.MEND:
        shares.reverse()  # these become tasks, each ahead of the last
    for captain, amount in shares:
        if amount:
            _touch(position, captain, clause.op, amount)


def _touch(position: XiaPosition, captain: Captain, op: i64, amount: i64) -> None:
    if op == Op.CREDITS:
        change = max(amount, -captain.credits)
        captain.credits += change
        if position.log is not None:
            position.tell("windfall", ship=captain.index, credits=change)
    elif op == Op.FAME:
        gain_fame(position, captain, amount, Source.EVENT)
    elif captain.space == NOWHERE:
        return
    elif op == Op.BOUNTY:
        add_bounty(position, captain.index, amount, "event")
    elif op == Op.ENERGY:
        if amount < 0:
            drain(position, captain, -amount)
        else:
            gain_energy(position, captain, amount)
    elif op == Op.MEND:
        position.first(tasks.remove_damage(captain.index, count=amount))
    else:
        position.first(tasks.block(captain.index, points=amount, harm=Harm.ICE if op == Op.ICE else Harm.DAMAGE))


def _change_the_map(position: XiaPosition, clause: Clause, amount: i64) -> None:
    if clause.op == Op.NEW_ECONOMY:
        roll_economy(position)
    elif clause.op == Op.STOCK:
        if position.catalogue.economy:
            position.economy[clause.thing] = max(0, min(position.economy[clause.thing] + amount, SECTION_SIZE))
            if position.log is not None:
                position.tell("restocked", cube=CARGOES[clause.thing], stock=position.economy[clause.thing])
    elif clause.op == Op.NEW_RELICS:
        for sector in range(position.tileset.kiln):
            if amount and has(position.board.laid, sector) and position.tileset.sectors[sector].relics:
                position.relics[sector] += amount
                if position.log is not None:
                    position.tell("relics_added", sector=sector, count=amount)
    else:
        for _ in range(amount):
            _add_to_the_map(position, clause)


def _add_to_the_map(position: XiaPosition, clause: Clause) -> None:
    tileset, spaces = position.tileset, [int(space) for space in position.board.spaces]
    if clause.op == Op.CHART:
        if position.unlaid:
            edges = [each * SIDES + way for each in spaces for way in range(SIDES) if is_frontier(position, each, way)]
            edge = _any_of(position, edges)
            explore(position, edge // SIDES, edge % SIDES)
    elif clause.op == Op.SCATTER:
        plain = [each for each in spaces if tileset.is_plain(each) and not tileset.in_kiln(each)]
        space = _any_of(position, plain or spaces)
        set_adrift(position, space, clause.thing)
        if position.log is not None:
            position.tell("cube_scattered", cube=CARGOES[clause.thing], space=space)
    else:
        bare = [each for each in spaces if tileset.holds(each, Feature.EXPLORATION) and not position.has_token(each)]
        if bare and position.token_pile + position.used_tokens.size:
            space = _any_of(position, bare)
            deal_token(position, space)
            if position.log is not None:
                position.tell("token_placed", space=space)
