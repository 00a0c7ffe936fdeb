"""What a captain is warned of before a move: losses, wasted movement, and a chance that is about to be missed."""

from driftdeck.engine.bits import has, listed
from driftdeck.engine.presenter import join
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Feature, Job, Roll, Stage
from driftdeck.games.xia.rules.cargo.carrying import site
from driftdeck.games.xia.rules.missions.active import targets
from driftdeck.games.xia.rules.missions.objectives import is_met_by_attack
from driftdeck.games.xia.rules.movement.flying import way_out
from driftdeck.games.xia.rules.powers import ABILITIES
from driftdeck.games.xia.rules.turn.action_phase import is_standard
from driftdeck.games.xia.text.phrases import cargo_list, money
from driftdeck.games.xia.ui.attack_odds import forecast
from driftdeck.games.xia.ui.border_odds import Risk, death_in, percent, roll_risk, step_risks
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.foresight import Losses, after_moves, after_the_turn

GRAVE = 0.1  # a smaller chance of death is shown, but not asked about
WORTH_ASKING = 2  # less movement than this is lost without a question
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


def noting_the_loss(decision: Decision, verb: int, detail: str, attacks: bool = False) -> str:
    """A button's small print, with any movement that its move would waste (XIA-2.3)."""
    movement = decision.captain.movement
    is_lost = movement and decision.task.kind == Do.ACTIONS and (attacks or is_standard(verb))
    return " · ".join(filter(None, [detail, f"loses {movement} movement" * bool(is_lost)]))


def caution(decision: Decision, move: int, by_button: bool = False) -> str:
    """For one legal move. Empty if there is nothing to warn of. A button has already told of any lost movement."""
    verb, thing, movement = decision.book.verb(move), decision.book.thing(move), decision.captain.movement
    if verb == Verb.DROP and decision.task.kind == Do.STARPORT:
        return f"{decision.catalogue.missions[thing].name} is discarded, and you cannot draw again this turn."
    if not decision.is_flying:
        return _side_effects(decision, move)
    if verb == Verb.END:
        return _before_ending(decision)
    risks = risks_of(decision, move)
    parts = [fatal_caution(risks) if death_in(risks) else _side_effects(decision, move)]
    attacked = [thing] if verb in (Verb.ATTACK, Verb.RAM) else []
    if verb == Verb.POWER and ABILITIES[thing].attacks:
        afloat = [ship.index for ship in decision.position.ships if ship.space != NOWHERE]
        attacked = [ship for ship in afloat if ship != decision.seat]
    for card in dict.fromkeys(card for target in attacked for card in unrevealed(decision, target)):
        parts.append(f"{decision.catalogue.missions[card].name} is still secret, so this attack cannot meet it.")
    if verb == Verb.SELL_ALL and decision.captain.shipped:
        parts.append("This earns no fame: you have made a Big Shipment since you entered this sector.")
    is_wasteful = attacked or (is_standard(verb) and verb not in DEALS)
    if movement >= WORTH_ASKING and decision.task.kind == Do.ACTIONS and is_wasteful and not by_button:
        parts.append(f"It is a standard action, so you lose your {movement} movement.")
    return " ".join(filter(None, parts))


def loss_warnings(decision: Decision, losses: Losses) -> list[str]:
    """For all but damage. A wreck loses so much that only it is named."""
    if losses.wreck:
        return [f"This will destroy your ship ({losses.wreck})."]
    catalogue, parts = decision.catalogue, []
    if sold := [catalogue.outfits[index] for index in sorted(losses.outfits.elements())]:
        resale = sum(outfit.resale for outfit in sold)
        parts.append(f"{join([outfit.name for outfit in sold])} will be sold for {money(resale)}.")
    if losses.cargo:
        reason = ": there is no room" * (decision.task.kind in (Do.STARPORT, Do.REFIT))
        parts.append(f"{cargo_list(losses.cargo.elements())} will be jettisoned{reason}.")
    parts += [f"You will lose the mission {catalogue.missions[card].name}." for card in losses.missions]
    if losses.surplus:
        parts.append(f"You will be over your limit of missions, and must drop {losses.surplus}.")
    return parts + [f"You will lose {losses.fame} fame."] * bool(losses.fame)


def _side_effects(decision: Decision, move: int) -> str:
    """Not the loss of the very thing that was picked, nor damage: a move that is sure to do any says so itself."""
    losses, verb = after_moves(decision, [move]), decision.book.verb(move)
    if verb == Verb.KEEP:  # the next question is which to drop
        losses.surplus = 0
    for verbs, picked in (
        ((Verb.JETTISON, Verb.CELL), losses.cargo),
        ((Verb.DROP,), losses.missions),
        ((Verb.RESELL,), losses.outfits),
    ):
        if verb in verbs:
            picked.clear()
    return " ".join(loss_warnings(decision, losses))


def _between_turns(decision: Decision) -> list[str]:
    outlook = after_the_turn(decision)
    losses, ended = outlook.losses, [decision.catalogue.events[card].name for card in outlook.endings]
    if not (losses.wreck or losses.damage):
        return loss_warnings(decision, losses)
    causes = ["your ice spreads"] * outlook.ice_spreads + [f"{name} ends" for name in ended]
    when = f"Before your next turn{f', as {join(causes)}' * bool(causes)}"
    harm = "your ship will be destroyed" if losses.wreck else f"you will take {losses.damage} damage"
    unless = ", unless a shield or an ability softens it" * outlook.can_soften
    return [f"{when}, {harm}{unless}.", *([] if losses.wreck else loss_warnings(decision, losses))]


def _before_ending(decision: Decision) -> str:
    position, captain, parts = decision.position, decision.captain, _between_turns(decision)
    missions = position.catalogue.missions
    parts += [f"You could deliver {missions[card].name} now." for card in decision.things(Verb.DELIVER)]
    if position.is_passing(captain):
        parts.append("You are on another ship's hex, and will go back to the last vacant one.")
    return " ".join(parts)
