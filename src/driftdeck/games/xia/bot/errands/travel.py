# compiled
"""Errands that need no cargo and no card: a starport, tokens, the edge of the map, gates, a rescue."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, size
from driftdeck.games.xia.bot.errands.agenda import Agenda
from driftdeck.games.xia.bot.errands.titles import event_damage
from driftdeck.games.xia.bot.knacks import Aim, Knack
from driftdeck.games.xia.bot.routes.route_costs import Area
from driftdeck.games.xia.bot.situation import Situation
from driftdeck.games.xia.bot.starport.saving_up import can_buy_the_win, wants_a_ship
from driftdeck.games.xia.bot.starport.shopping import fame_within_means
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.terms import NOWHERE, Cargo, Deed, Feature, Gear, Op, Stage
from driftdeck.games.xia.rules.combat import RESCUE_NEEDS
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.turn.starport_phase import repair_price

THIRST: Final = [40_000, 30_000, 20_000, 12_000, 7000, 4000, 2500, 1500]  # by energy and armed markers left
VICTORY: Final = 200_000
SAFE_ODDS: Final = 16
STEP_WORTH: Final = 1200  # the stake that the veteran risks on a blind jump, for each point of movement that it saves
DENT: Final = 350
CHILL: Final = 3000
DISCOVERY: Final = 1700  # a new sector's markets and token
SEARCHING: Final = 6000  # more, shared among the sectors still to find, for each that the captain needs


def offer_port(agenda: Agenda, situation: Situation) -> bool:
    """True if the win can be bought there this turn, so that nothing else is worth a risk."""
    position, captain = situation.position, situation.captain
    hold, fuel, style = captain.hold, situation.fuel, situation.style
    if fuel < len(THIRST):
        worth = style.scaled(Knack.THIRST, THIRST[fuel])
    else:
        worth = style.scaled(Knack.TOP_UP, 100 * (1 + captain.hull().energy - captain.energy))
    if hold.damage:
        worth += CHILL * size(hold.ice)
        if captain.credits >= repair_price(position, captain):
            dents = size(hold.damage) + 6 * size(hold.damage & hold.layout.cells[Gear.ENGINE])
            worth += style.scaled(Knack.DENTS, DENT * dents)
    if not style.is_veteran:
        bought = fame_within_means(position, captain)
    else:
        wins = can_buy_the_win(position, captain)
        bought = situation.fame_left if wins else i64(wants_a_ship(position, captain, style))
    shopping = style.scaled(Knack.SHOPPING, bought * situation.fame * 2 // 3)
    worth += i64(VICTORY) if bought >= situation.fame_left else shopping
    if position.events:
        storm = event_damage(situation)
        worth += situation.stake() if storm >= situation.life else 2 * DENT * storm
    if agenda.where(situation.field(Area.FEATURE, Feature.PORT)):
        agenda.offer_stay(Aim.PORT, 0, worth, Verb.END)
    return bought >= situation.fame_left and agenda.cost <= situation.scope


def offer_travel(agenda: Agenda, situation: Situation) -> None:
    position, captain, keenness = situation.position, situation.captain, situation.style.roam
    token = situation.fame // 2 + 300 if position.catalogue.embers_tokens else (situation.fame + 1000) // 3
    if agenda.where(situation.routes.to_tokens(position)):
        agenda.offer(Aim.TOKEN, 0, (token + situation.prizes[Deed.TOKEN]) * keenness // 100, Verb.STEP)
    for need in captain.needs:
        if agenda.where(situation.to(need.space)):
            agenda.offer(Aim.NEED, need.space, token + position.catalogue.tokens[need.token].amount, Verb.STEP)
    if position.unlaid and agenda.where(situation.field(Area.FRONTIER, 0)):
        _explore(agenda, situation, token)
    if not position.events or in_force(position, Op.GATES_CLOSED) is None:
        _gates(agenda, situation)
    if captain.energy > RESCUE_NEEDS:
        for other in position.captains:
            in_distress = other.is_stranded() and other.space != NOWHERE and not has(captain.rescued, other.index)
            if in_distress and agenda.where(situation.field(Area.BESIDE, other.space)):
                agenda.offer(
                    Aim.RESCUE, other.index, situation.fame + situation.prizes[Deed.RESCUE], Verb.RESCUE, other.index
                )


def _explore(agenda: Agenda, situation: Situation, token: i64) -> None:
    """A blind jump saves energy and movement, so it is for a ship with little to lose."""
    position, captain, prizes = situation.position, situation.captain, situation.prizes
    sought: i64 = 0
    for contract in captain.contracts:
        sought += i64(
            contract.stage == Stage.MET and not situation.knows(position.catalogue.missions[contract.card].delivery)
        )
    sought += i64(situation.kiln == NOWHERE and captain.hold.count(Cargo.RELIC) > 0)
    searching = situation.style.scaled(Knack.SEARCHING, sought * SEARCHING // size(position.unlaid))
    worth = (DISCOVERY + token) * situation.style.roam // 100 + searching
    stars, unlaid = _stars_to_come(position), size(position.unlaid)
    if situation.style.is_veteran:
        risk = situation.stake() * (unlaid + 2 * SAFE_ODDS * stars) // (2 * unlaid)
        daring = situation.style.scaled(Knack.DARING, captain.movement * STEP_WORTH) > risk
    else:
        daring = (
            captain.movement >= 5 and not captain.hold.laden and not captain.contracts and unlaid > SAFE_ODDS * stars
        )
    blind = prizes[Deed.BLIND_JUMP] > prizes[Deed.SCAN] or (daring and not prizes[Deed.SCAN])
    if blind or captain.energy > 0:
        worth += max(prizes[Deed.BLIND_JUMP], prizes[Deed.SCAN])
        agenda.offer_leg(Aim.EXPLORE, 0, worth, 0, 3, Verb.JUMP if blind else Verb.SCAN)


def _stars_to_come(position: XiaPosition) -> i64:
    """The sectors still to be laid that are all star."""
    stars: i64 = 0
    for sector in range(position.tileset.kiln):
        stars += i64(has(position.unlaid, sector) and position.tileset.sectors[sector].all_star)
    return stars


def _gates(agenda: Agenda, situation: Situation) -> None:
    position, prize = situation.position, situation.prizes[Deed.GATE]
    gates = position.board.gates
    linked = len(gates) > 0 and position.tileset.tile(gates[0]) is not position.tileset.tile(gates[-1])
    fame = situation.fame * i64(position.catalogue.gate_fame)
    by_gate, by_tigris = prize + fame * i64(not position.gate_used), prize // 2 + fame * i64(not position.tigris_used)
    if by_gate and linked and agenda.where(situation.field(Area.GATE, 1)):
        agenda.offer(Aim.GATE, 1, by_gate, Verb.GATE)
    if by_tigris and situation.routes.has_tigris and agenda.where(situation.field(Area.GATE, 0)):
        agenda.offer(Aim.GATE, 0, by_tigris, Verb.TIGRIS)
