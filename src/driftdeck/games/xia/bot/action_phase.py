# compiled
"""The Action Phase: weigh every errand, and make the next move of the best."""

from mypy_extensions import i64

from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.bot.abilities import surge, trick
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.errands.agenda import Agenda, Aim, Errand
from driftdeck.games.xia.bot.errands.attacks import contract_on, offer_hunts
from driftdeck.games.xia.bot.errands.missions import offer_jobs
from driftdeck.games.xia.bot.errands.titles import is_doomed, offer_honours
from driftdeck.games.xia.bot.errands.trading import offer_trade
from driftdeck.games.xia.bot.errands.travel import offer_port, offer_roaming
from driftdeck.games.xia.bot.routes.flying import Leg, escape, fly, gain_movement
from driftdeck.games.xia.bot.routes.route_costs import way_into_the_dark, way_through_a_shield
from driftdeck.games.xia.bot.situation import Outlook
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import Stage


def survey(agenda: Agenda) -> Agenda:
    """Fills the agenda in. A stranded ship can only limp to a starport."""
    outlook = agenda.outlook
    if not offer_port(agenda, outlook) and not outlook.captain.is_stranded():
        offer_roaming(agenda, outlook)
        offer_trade(agenda, outlook)
        offer_jobs(agenda, outlook)
        offer_hunts(agenda, outlook)
        if outlook.position.contests or outlook.position.happenings:
            offer_honours(agenda, outlook)
    return agenda


def act(agenda: Agenda, choice: Choice) -> i64:
    """`NO_MOVE` to end the phase."""
    outlook, errand = agenda.outlook, agenda.best
    if errand is None:
        return escape(outlook, choice)
    passing = outlook.position.is_passing(outlook.captain)
    move = trick(outlook, errand, choice, False)
    if move == NO_MOVE:
        if errand.cost == 0 and errand.verb == Verb.END and not passing:
            move = _linger(outlook, errand, agenda.other, choice)
        else:
            move = carry_out(outlook, errand, choice)
    if move == NO_MOVE:
        move = choice.move(Verb.STOP) if passing and outlook.burns else surge(outlook, errand, choice)
    if move == NO_MOVE:
        move = escape(outlook, choice)
    return trick(outlook, agenda.other or errand, choice, True) if move == NO_MOVE else move


def carry_out(outlook: Outlook, errand: Errand, choice: Choice) -> i64:
    position, captain, verb = outlook.position, outlook.captain, errand.verb
    if errand.cost > 0 or verb == Verb.STEP:
        return fly(outlook, errand, choice)
    if verb == Verb.GATE or verb == Verb.TIGRIS or verb == Verb.JUMP or verb == Verb.TOWARDS:
        if captain.movement == 0:
            return gain_movement(outlook, 1 if verb != Verb.JUMP else outlook.coast + 1, choice)
        if verb == Verb.TOWARDS:
            return choice.move(Verb.STEP, way_through_a_shield(position, outlook.here))
        return choice.any(verb)
    if position.is_passing(captain):
        return fly(outlook, errand, choice)
    if verb == Verb.SCAN:
        return choice.move(verb, way_into_the_dark(position, outlook.here))
    if errand.aim == Aim.HUNT:
        contract = captain.contract(contract_on(outlook, position.ships[errand.thing]))
        if contract is not None and contract.stage == Stage.HIDDEN:
            return choice.move(Verb.ATTEMPT, contract.card)
    return choice.move(verb, errand.thing)


def _linger(outlook: Outlook, stay: Errand, errand: Errand | None, choice: Choice) -> i64:
    """The turn is to end here, so it does what it can of the next errand without leaving."""
    if errand is None or errand.verb == Verb.JUMP or errand.aim == Aim.GATE or errand.aim == Aim.STUNT:
        return NO_MOVE
    if errand.cost == 0:
        return NO_MOVE if stay.aim == Aim.POSE else carry_out(outlook, errand, choice)
    leg = Leg(outlook, errand.field, False)
    if leg.verb != Verb.STEP or leg.occupied or stay.field.at(leg.space) > 0 or is_doomed(outlook, leg.space):
        return NO_MOVE
    return fly(outlook, errand, choice) if outlook.almanac.surveyor.step(outlook.here, leg.space) == 1 else NO_MOVE
