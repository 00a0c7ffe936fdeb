# compiled
"""The greedy policy. It reads no rival's hidden missions, no deck and no dice of the position, and keeps no memory."""

from typing import final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_MOVE, Seat
from driftdeck.games.xia.bot import answers
from driftdeck.games.xia.bot.abilities import ENERGY, best_target, can_spare, strike
from driftdeck.games.xia.bot.action_phase import act, survey
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.errands.agenda import Agenda
from driftdeck.games.xia.bot.errands.trading import best_cube, best_swap
from driftdeck.games.xia.bot.playstyles import Playstyle, style_of
from driftdeck.games.xia.bot.routes.flying import fly
from driftdeck.games.xia.bot.routes.risks import risk_tolls
from driftdeck.games.xia.bot.situation import Situation
from driftdeck.games.xia.bot.starport.outfitting import Outfitter
from driftdeck.games.xia.bot.starport.shopping import pick_ship, shop
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.moves import MoveBook, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NONE, Cargo, Power
from driftdeck.games.xia.rules.movement.tokens import FOR_FAME
from driftdeck.games.xia.rules.powers import ABILITIES
from driftdeck.games.xia.rules.ship.refit import CARGO


@final
class GreedyPolicy:
    """What the policy works out once for a catalogue."""

    def __init__(self, catalogue: Catalogue, book: MoveBook) -> None:
        self.book = book
        self.outfitter = Outfitter(catalogue)
        self._innocent = risk_tolls(catalogue.tileset, False)
        self._outlaw = risk_tolls(catalogue.tileset, True)

    def situation(self, position: XiaPosition, captain: Captain, style: Playstyle) -> Situation:
        return Situation(position, captain, style, self._outlaw if captain.bounty else self._innocent)

    def choose(self, position: XiaPosition, seat: Seat, moves: MoveList, dice: Dice) -> i64:
        captain, choice = position.captains[seat], Choice(self.book, moves)
        return or_decline(self.answer(position, captain, style_of(position, captain), choice, dice), choice)

    def _outfit(self, position: XiaPosition, captain: Captain, style: Playstyle, choice: Choice) -> i64:
        """Cargo is left ashore, for the end of the refit to stow."""
        task = position.stack[-1]
        if task.kind == Do.REFIT:
            return self.outfitter.refit(position, captain, style, choice)
        if task.placing == CARGO:
            return NO_MOVE
        return self.outfitter.place(position, captain, style, position.catalogue.outfits[task.item], choice)

    def answer(self, position: XiaPosition, captain: Captain, style: Playstyle, choice: Choice, dice: Dice) -> i64:
        task = position.stack[-1]
        kind = task.kind
        if kind == Do.ACTIONS:
            return act(survey(Agenda(self.situation(position, captain, style))), choice)
        if kind == Do.ARM:
            return answers.arm(captain, choice)
        if kind == Do.PICK_SHIP:
            return pick_ship(position, choice, dice)
        if kind == Do.STARPORT:
            return shop(position, captain, self.outfitter, choice, dice)
        if kind == Do.REFIT or kind == Do.FIT:
            return self._outfit(position, captain, style, choice)
        if Do.REROLL <= kind <= Do.TRADE_TOKENS or kind == Do.CHOOSE_MOD:
            return _reflex(position, captain, task, choice)
        if not position.is_afloat(captain.index):
            return NO_MOVE
        return _considered(self.situation(position, captain, style), task, choice)


def or_decline(move: i64, choice: Choice) -> i64:
    """In place of `NO_MOVE`: ending, passing or stopping, and failing those the first move."""
    if move == NO_MOVE:
        for verb in range(i64(Verb.STOP + 1)):
            if choice.move(verb) != NO_MOVE:
                return choice.move(verb)
        return choice.moves.at(0)
    return move


def _reflex(position: XiaPosition, captain: Captain, task: Task, choice: Choice) -> i64:
    kind = task.kind
    if kind == Do.PLACE_DAMAGE and task.victim != task.ship:
        return answers.aim_railgun(position, task, choice)
    if kind == Do.PLACE_DAMAGE or kind == Do.REMOVE_DAMAGE:
        return choice.move(Verb.SUGGESTED)
    if kind == Do.REROLL:
        return answers.reroll(position, captain, task, choice)
    if kind == Do.SHIELD:
        return choice.any(Verb.POWER)
    if kind == Do.BLOCK:
        return answers.block(position, captain, task, choice)
    if kind == Do.EVADE:
        return answers.evade(position, captain, task, choice)
    if kind == Do.COMMIT:
        return answers.commit(position, captain, choice)
    if kind == Do.DEFEND:
        return answers.defend(position, captain, choice)
    if kind == Do.REARM:
        return choice.moves.at(choice.count - 1)
    if kind == Do.CHOOSE_SPAWN:
        return answers.choose_spawn(position, captain, choice)
    return answers.choose_mod(position, choice) if kind == Do.CHOOSE_MOD else choice.move(Verb.TRADE, FOR_FAME)


def _considered(situation: Situation, task: Task, choice: Choice) -> i64:
    """The questions whose answer depends on the map."""
    kind = task.kind
    if kind == Do.KEEP_MISSIONS:
        return answers.keep_missions(situation, choice)
    if kind == Do.CHOOSE_CUBES:
        return choice.move(Verb.TAKE, best_cube(situation, situation.here, Cargo.EMBER, False))
    if kind == Do.EXCHANGE:
        swap = best_swap(situation, situation.here, task.given, task.taken)
        return NO_MOVE if swap == NONE else choice.move(Verb.SWAP, swap)
    if kind == Do.SENTRY:
        fires = can_spare(situation, Power.SENTRY_GUN) and strike(situation, Power.SENTRY_GUN, task.victim) > ENERGY
        return choice.any(Verb.POWER) if fires else NO_MOVE
    agenda = survey(Agenda(situation))
    errand = agenda.best
    if errand is not None and errand.cost == 0 and errand.verb == Verb.END:
        errand = agenda.other
    if errand is None:
        return NO_MOVE
    if kind == Do.AIM:
        target = best_target(situation, errand, task.power)
        return NO_MOVE if target == NONE else choice.move(ABILITIES[task.power].aim, target)
    if kind == Do.FOLLOW:
        toll = situation.step_cost(situation.here, task.space)
        return choice.move(Verb.FOLLOW) if toll + situation.cost(errand.field, task.space) <= errand.cost else NO_MOVE
    return fly(situation, errand, choice) if errand.cost > 0 else NO_MOVE
