"""What a captain is warned of before a move: death, wasted movement, and a chance that is about to be missed."""

from driftdeck.engine.bits import has, listed
from driftdeck.engine.presenter import join
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Feature, Job, Roll, Stage
from driftdeck.games.xia.rules.cargo.carrying import site
from driftdeck.games.xia.rules.events import comet_line
from driftdeck.games.xia.rules.missions.active import targets
from driftdeck.games.xia.rules.missions.objectives import is_met_by_attack
from driftdeck.games.xia.rules.movement.flying import way_out
from driftdeck.games.xia.rules.powers import ABILITIES
from driftdeck.games.xia.rules.turn.action_phase import is_standard
from driftdeck.games.xia.ui.attack_odds import forecast
from driftdeck.games.xia.ui.border_odds import Risk, death_in, percent, roll_risk, step_risks
from driftdeck.games.xia.ui.decision import Decision

GRAVE = 0.1  # a smaller chance of death is shown, but not asked about
WORTH_ASKING = 2  # less movement than this is lost with only a note on the button
DEALS = (Verb.BUY, Verb.SELL, Verb.SELL_ALL, Verb.DELIVER)  # so is any that these cost, since Undo takes them back


def risks_of(decision: Decision, move: int) -> list[Risk]:
    """Of one legal move in the Action Phase."""
    position, captain = decision.position, decision.captain
    verb, thing = decision.book.verb(move), decision.book.thing(move)
    match verb:
        case Verb.STEP:
            return step_risks(position, captain, captain.space, decision.board.beside(captain.space, thing))
        case Verb.LEAVE:
            return step_risks(position, captain, captain.space, way_out(position, thing))
        case Verb.GATHER:
            sector = decision.tileset.tile(site(position, captain, Feature.GATHER))
            return [roll_risk(position, captain, sector.gathering)]
        case Verb.EXCAVATE:
            return [roll_risk(position, captain, Roll.EXCAVATE)]
        case Verb.RAM:
            chance = forecast(position, captain, thing, Roll.RAM).backfire
            return [Risk("Ramming with every use", chance, "destroyed", chance)] if chance else []
        case Verb.JUMP:
            stack = [decision.tileset.sectors[sector] for sector in listed(position.unlaid)]
            chance = sum(sector.all_star for sector in stack) / len(stack)
            shields = [roll_risk(position, captain, Roll.PLANET_SHIELD)] * (decision.tileset.planet[captain.space] >= 0)
            return shields + [Risk("A star", chance, "destroyed", chance)] * (chance > 0)
    return []


def fatal_caution(risks: list[Risk]) -> str:
    death = death_in(risks)
    if round(death, 9) < GRAVE:
        return ""
    causes = join(list(dict.fromkeys(risk.name.lower() for risk in risks if risk.death)))
    if death == 1:
        return f"This will destroy your ship ({causes})."
    return f"There is a {percent(death)} chance that this destroys your ship ({causes})."


def is_target(decision: Decision, card: int, ship: int) -> bool:
    """Whether this mission could be met on this ship."""
    position, mission = decision.position, decision.catalogue.missions[card]
    if mission.kind == Job.BOUNTY_HUNTER:
        return position.ships[ship].bounty > 0
    return mission.target != NONE and has(targets(position, decision.seat, card), ship)


def unrevealed(decision: Decision, target: int) -> list[int]:
    """The secret missions that an attack on this ship could meet, if they were revealed first (XIA-12.2)."""
    missions = decision.catalogue.missions
    secret = [contract.card for contract in decision.captain.contracts if contract.stage == Stage.HIDDEN]
    return [card for card in secret if is_met_by_attack(missions[card].kind) and is_target(decision, card, target)]


def caution(decision: Decision, move: int) -> str:
    """For one legal move. Empty if there is nothing to warn of."""
    verb, thing, movement = decision.book.verb(move), decision.book.thing(move), decision.captain.movement
    if verb == Verb.DROP and decision.task.kind == Do.STARPORT:
        return f"{decision.catalogue.missions[thing].name} is discarded, and you cannot draw again this turn."
    if not decision.is_flying:
        return ""
    if verb == Verb.END:
        return _before_ending(decision)
    parts = [fatal_caution(risks_of(decision, move))]
    attacked = [thing] if verb in (Verb.ATTACK, Verb.RAM) else []
    if verb == Verb.POWER and ABILITIES[thing].attacks:
        afloat = [ship.index for ship in decision.position.ships if ship.space != NOWHERE]
        attacked = [ship for ship in afloat if ship != decision.seat]
    for card in dict.fromkeys(card for target in attacked for card in unrevealed(decision, target)):
        parts.append(f"{decision.catalogue.missions[card].name} is still secret, so this attack cannot meet it.")
    is_wasteful = attacked or (is_standard(verb) and verb not in DEALS)
    if movement >= WORTH_ASKING and decision.task.kind == Do.ACTIONS and is_wasteful:
        parts.append(f"It is a standard action, so you lose your {movement} movement.")
    return " ".join(filter(None, parts))


def _before_ending(decision: Decision) -> str:
    position, captain, parts = decision.position, decision.captain, []
    for event in position.events:
        is_due = event.space != NOWHERE and event.turns_left <= position.players
        if is_due and captain.haven in comet_line(position, event):
            parts.append("You are on the great comet's line. It will destroy your ship before your next turn.")
    missions = position.catalogue.missions
    parts += [f"You could deliver {missions[card].name} now." for card in decision.things(Verb.DELIVER)]
    if position.is_passing(captain):
        parts.append("You are on another ship's hex, and will go back to the last vacant one.")
    if captain.movement and not decision.tileset.holds(captain.space, Feature.PORT):
        parts.append(f"You still have {captain.movement} movement.")
    return " ".join(parts)
