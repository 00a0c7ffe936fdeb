# compiled
"""XIA-12.1: drawing, keeping and dropping missions."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import NO_CARDS, Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOWHERE, Feature, Stage
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import acted_on, site
from driftdeck.games.xia.rules.handlers import NOT_NOW, Action, Cue, Handler
from driftdeck.games.xia.rules.missions.active import discard, set_stage

CARDS_DRAWN: Final = 3

NOT_AT_A_POINT: Final = Refusal("XIA-12.1", "You are not at a mission point.")
AT_THE_LIMIT: Final = Refusal("XIA-12.1", "You have as many missions as you may. Drop one first.")
DRAWN_HERE: Final = Refusal("XIA-12.1", "You have drawn at this point this turn.")
NO_CARDS_LEFT: Final = Refusal("XIA-1.4", "There is no mission left to draw.")
NOT_YOURS: Final = Refusal("XIA-12.1", "That is not one of your missions.")
KEEP_ONE: Final = Refusal("XIA-12.1", "Keep at least one of the cards drawn, and no more missions than your limit.")


def cards_left(position: XiaPosition) -> i64:
    left: i64 = len(position.deck) + len(position.discards)
    for captain in position.captains:
        left += len(captain.discarded) - captain.drawn
    return left


def may_draw(position: XiaPosition, captain: Captain) -> bool:
    """As far as the mission limit goes."""
    return position.catalogue.rulings.draw_at_limit or len(captain.contracts) < captain.mission_limit()


def show_drawn(position: XiaPosition, captain: Captain) -> None:
    """The cards drawn this turn leave the deck only now, when they are first seen."""
    if captain.drawn:
        cards: list[int] = []
        position.deck = position.deck.copy()
        for _ in range(captain.drawn):
            if not position.deck:
                _reshuffle(position)
                captain.old_cards += len(cards)
            cards.append(position.deck.pop(position.dice.below(len(position.deck))))
        captain.offer = sorted(cards)
        captain.drawn = 0
        if position.log is not None:
            secret = {"missions": captain.offer.copy()}
            position.confide("missions_seen", [captain.index], secret, ship=captain.index, count=len(captain.offer))


def _reshuffle(position: XiaPosition) -> None:
    """It also notes, for `sampling`, who knows which cards went into the new deck, and how many stayed out."""
    deck = position.discards.copy()
    position.recycled, position.discards = position.discards, NO_CARDS
    for captain in position.captains:
        deck += captain.discarded
        captain.recycled, captain.discarded = captain.discarded, NO_CARDS
        captain.old_cards = captain.old_missions = len(captain.hidden_missions())
    position.deck = sorted(deck)
    if position.log is not None:
        position.tell("missions_reshuffled")


class Draw(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        space = site(position, captain, Feature.MISSION)
        if space == NOWHERE:
            return NOT_AT_A_POINT
        if not may_draw(position, captain):
            return AT_THE_LIMIT
        if has(position.drawn_at, position.tileset.sector_of(space)):
            return DRAWN_HERE
        return None if cards_left(position) else NO_CARDS_LEFT

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        space, count = site(position, captain, Feature.MISSION), min(cards_left(position), CARDS_DRAWN)
        acted_on(position, space)
        position.drawn_at |= only(position.tileset.sector_of(space))
        captain.drawn += count
        if position.log is not None:
            position.tell("missions_drawn", ship=captain.index, count=count)


class Drop(Action):
    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return NOT_YOURS if captain.contract(thing) is None else None

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        for contract in captain.contracts:
            menu.add(self.verb, contract.card)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        discard(position, captain, thing)


DROP: Final = Drop(Verb.DROP, cues=Cue.MISSION)


class KeepMissions(Handler):
    """`count` is how many of the cards drawn have been kept."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        captain = position.captains[task.ship]
        return not self._may_end(captain, task) or (len(captain.offer) > 0 and self._has_room(captain))

    def run(self, position: XiaPosition, task: Task) -> None:
        captain = position.captains[task.ship]
        if captain.offer:
            captain.discarded = sorted(captain.discarded + captain.offer)
            captain.offer = NO_CARDS

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        if self._may_end(captain, task):
            menu.add(Verb.END)
        if self._may_keep(position, captain, task):
            for card in captain.offer:
                menu.add(Verb.KEEP, card)
        DROP.offer(position, captain, menu)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb == Verb.END:
            return None if self._may_end(captain, task) else KEEP_ONE
        if verb == Verb.KEEP:
            if int(thing) not in captain.offer:
                return NOT_YOURS
            return None if self._may_keep(position, captain, task) else AT_THE_LIMIT
        return DROP.why_not(position, captain, thing) if verb == Verb.DROP else NOT_NOW

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if verb == Verb.END:
            self.run(position, task)
        elif verb == Verb.DROP:
            discard(position, captain, thing)
            position.then(task)
        else:
            captain.offer = [card for card in captain.offer if card != thing]
            set_stage(captain, thing, Stage.HIDDEN)
            if position.log is not None:
                position.remind("mission_kept", [task.ship], {"mission": thing}, ship=task.ship)
            position.then(tasks.keep_missions(task.ship, count=task.count + 1))

    def _has_room(self, captain: Captain) -> bool:
        return len(captain.contracts) < captain.mission_limit()

    def _may_keep(self, position: XiaPosition, captain: Captain, task: Task) -> bool:
        """The one card that must be kept may go over the limit."""
        return self._has_room(captain) or (task.count == 0 and may_draw(position, captain))

    def _may_end(self, captain: Captain, task: Task) -> bool:
        return (task.count > 0 or not captain.offer) and len(captain.contracts) <= captain.mission_limit()


KEEP_MISSIONS: Final = KeepMissions(Do.KEEP_MISSIONS)
