# compiled
"""The Action Phase: weigh every errand, and make the next move of the best."""

from mypy_extensions import i64

from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.bot.abilities import surge, use_ability
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.errands.agenda import Agenda, Errand
from driftdeck.games.xia.bot.errands.attacks import contract_on, offer_attacks
from driftdeck.games.xia.bot.errands.missions import offer_missions
from driftdeck.games.xia.bot.errands.titles import in_comet_line, offer_titles
from driftdeck.games.xia.bot.errands.trading import offer_trade
from driftdeck.games.xia.bot.errands.travel import offer_port, offer_travel
from driftdeck.games.xia.bot.knacks import Aim
from driftdeck.games.xia.bot.routes.flying import NextStep, escape, fly, gain_movement
from driftdeck.games.xia.bot.routes.route_costs import way_through_a_shield, way_to_explore
from driftdeck.games.xia.bot.situation import Situation
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import Stage


def survey(agenda: Agenda) -> Agenda:
    """Fills the agenda in. A stranded ship can only limp to a starport."""
    situation = agenda.situation
    if not offer_port(agenda, situation) and not situation.captain.is_stranded():
        offer_travel(agenda, situation)
        offer_trade(agenda, situation)
        offer_missions(agenda, situation)
        offer_attacks(agenda, situation)
        if situation.position.titles or situation.position.events:
            offer_titles(agenda, situation)
    return agenda


def act(agenda: Agenda, choice: Choice) -> i64:
    """`NO_MOVE` to end the phase."""
    situation, errand = agenda.situation, agenda.best
    if errand is None:
        return escape(situation, choice)
    passing = situation.position.is_passing(situation.captain)
    move = use_ability(situation, errand, choice, False)
    if move == NO_MOVE:
        if errand.cost == 0 and errand.verb == Verb.END and not passing:
            move = _linger(situation, errand, agenda.other, choice)
        else:
            move = carry_out(situation, errand, choice)
    if move == NO_MOVE:
        move = choice.move(Verb.STOP) if passing and situation.burns else surge(situation, errand, choice)
    if move == NO_MOVE:
        move = escape(situation, choice)
    return use_ability(situation, agenda.other or errand, choice, True) if move == NO_MOVE else move


def carry_out(situation: Situation, errand: Errand, choice: Choice) -> i64:
    position, captain, verb = situation.position, situation.captain, errand.verb
    if errand.cost > 0 or verb == Verb.STEP:
        return fly(situation, errand, choice)
    if verb == Verb.GATE or verb == Verb.TIGRIS or verb == Verb.JUMP or verb == Verb.TOWARDS:
        if captain.movement == 0:
            return gain_movement(situation, 1 if verb != Verb.JUMP else situation.coast + 1, choice)
        if verb == Verb.TOWARDS:
            return choice.move(Verb.STEP, way_through_a_shield(position, situation.here))
        return choice.any(verb)
    if position.is_passing(captain):
        return fly(situation, errand, choice)
    if verb == Verb.SCAN:
        return choice.move(verb, way_to_explore(position, situation.here))
    if errand.aim == Aim.HUNT:
        contract = captain.contract(contract_on(situation, position.ships[errand.thing]))
        if contract is not None and contract.stage == Stage.HIDDEN:
            return choice.move(Verb.ATTEMPT, contract.card)
    return choice.move(verb, errand.thing)


def _linger(situation: Situation, stay: Errand, errand: Errand | None, choice: Choice) -> i64:
    """The turn is to end here, so it does what it can of the next errand without leaving."""
    if errand is None or errand.verb == Verb.JUMP or errand.aim == Aim.GATE or errand.aim == Aim.STUNT:
        return NO_MOVE
    if errand.cost == 0:
        return NO_MOVE if stay.aim == Aim.POSE else carry_out(situation, errand, choice)
    step = NextStep(situation, errand.field, False)
    if step.verb != Verb.STEP or step.occupied or stay.field.at(step.space) > 0 or in_comet_line(situation, step.space):
        return NO_MOVE
    return fly(situation, errand, choice) if situation.step_cost(situation.here, step.space) == 1 else NO_MOVE
