# compiled
"""Exploration tokens, of either set (XIA-5.3, XIA-5.4)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NONE, Deed, Harm, Source, Space, TokenEffect
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import gain_cube
from driftdeck.games.xia.rules.fame import did, gain_fame
from driftdeck.games.xia.rules.handlers import NOT_NOW, Handler, Question
from driftdeck.games.xia.rules.ship.damage import gain_energy
from driftdeck.games.xia.rules.ship.spawning import roll_spawn

PAIR_CREDITS: Final = 2000
FOR_FAME: Final = 0
FOR_CREDITS: Final = 1


def deal_token(position: XiaPosition, space: Space) -> bool:
    """False if every token is on the map or in a captain's hands."""
    if position.token_pile == 0:
        position.token_pile = position.used_tokens.size
        position.unseen_tokens.add_all(position.used_tokens)
        position.used_tokens.clear()
    if position.token_pile == 0:
        return False
    position.token_pile -= 1
    position.tokens[space // HEXES] |= only(space % HEXES)
    return True


def _makes_a_pair(position: XiaPosition, captain: Captain, token: i64) -> bool:
    """Puts a resolved token away, and says whether the captain now has two to trade."""
    if not position.catalogue.embers_tokens:
        position.used_tokens.add(token, 1)
    elif captain.token == NONE:
        captain.token = token
    else:
        position.used_tokens.add(token, 1)
        position.used_tokens.add(captain.token, 1)
        captain.token = NONE
        return True
    return False


class TakeToken(Handler):
    """Whatever waits on the ship's hex: a token, or a Captain in Need."""

    def run(self, position: XiaPosition, task: Task) -> None:
        captain = position.captains[task.ship]
        space, pairs = captain.space, 0
        for need in captain.needs:
            if need.space == space:
                pay = position.catalogue.tokens[need.token].amount
                captain.needs = [each for each in captain.needs if each is not need]
                captain.credits += pay
                if position.log is not None:
                    position.tell("need_met", ship=task.ship, credits=pay)
                pairs += _makes_a_pair(position, captain, need.token)
        if position.has_token(space):
            position.tokens[space // HEXES] &= ~only(space % HEXES)
            self._turn_over(position, captain, position.unseen_tokens.draw(position.dice))
        for _ in range(pairs):
            position.then(Task(Do.TRADE_TOKENS, task.ship))

    def _turn_over(self, position: XiaPosition, captain: Captain, kind: i64) -> None:
        token = position.catalogue.tokens[kind]
        if position.log is not None:
            position.tell("token", ship=captain.index, token=kind, space=captain.space)
        did(position, captain.index, Deed.TOKEN)
        if token.find == TokenEffect.NEED:
            roll_spawn(position, captain.index, kind)
            return
        if token.find == TokenEffect.FAME:
            gain_fame(position, captain, token.amount, Source.EXPLORATION)
        elif token.find == TokenEffect.CREDITS:
            captain.credits += token.amount
        elif token.find == TokenEffect.ENERGY:
            gain_energy(position, captain, captain.hull().energy)
        elif token.find == TokenEffect.MOVEMENT:
            captain.movement += token.amount
        elif token.find == TokenEffect.CUBE:
            gain_cube(position, captain, token.amount)
        elif token.find == TokenEffect.ICE:
            position.then(tasks.wound(captain.index, points=token.amount, harm=Harm.ICE))
        if _makes_a_pair(position, captain, kind):
            position.first(Task(Do.TRADE_TOKENS, captain.index))


class TradeTokens(Question):
    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.TRADE, FOR_FAME)
        menu.add(Verb.TRADE, FOR_CREDITS)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return None if verb == Verb.TRADE else NOT_NOW

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if position.log is not None:
            position.tell("tokens_traded", ship=task.ship, credits=0 if thing == FOR_FAME else PAIR_CREDITS)
        if thing == FOR_FAME:
            gain_fame(position, captain, 1, Source.EXPLORATION)
        else:
            captain.credits += PAIR_CREDITS
