# compiled
"""Exploration tokens, of either set (XIA-5.3, XIA-5.4)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NONE, Deed, Find, Harm, Source
from driftdeck.games.xia.rules.cargo.carrying import gain_cube
from driftdeck.games.xia.rules.fame import did, gain_fame
from driftdeck.games.xia.rules.handlers import NOT_NOW, Step
from driftdeck.games.xia.rules.ship.damage import gain_energy
from driftdeck.games.xia.rules.ship.spawning import roll_spawn

PAIR_CREDITS: Final = 2000
FOR_FAME: Final = 0
FOR_CREDITS: Final = 1


def deal_token(drift: Drift, space: i64) -> bool:
    """False if every token is on the map or in a captain's hands."""
    if drift.token_pile == 0:
        drift.token_pile = drift.used_tokens.size
        drift.unseen_tokens.add_all(drift.used_tokens)
        drift.used_tokens.clear()
    if drift.token_pile == 0:
        return False
    drift.token_pile -= 1
    drift.tokens[space // HEXES] |= only(space % HEXES)
    return True


def _resolved(drift: Drift, captain: Captain, token: i64) -> None:
    if not drift.catalogue.embers_tokens:
        drift.used_tokens.add(token, 1)
    elif captain.token == NONE:
        captain.token = token
    else:
        drift.used_tokens.add(token, 1)
        drift.used_tokens.add(captain.token, 1)
        captain.token = NONE
        drift.push(Do.TRADE_TOKENS, captain.index)


@final
class TakeToken(Step):
    """Whatever waits on the ship's hex: a token, or a Captain in Need."""

    def run(self, drift: Drift, task: Task) -> None:
        captain = drift.captains[task.ship]
        space = captain.space
        for need in captain.needs:
            if need.space == space:
                pay = drift.catalogue.tokens[need.token].amount
                captain.needs = [each for each in captain.needs if each is not need]
                captain.credits += pay
                if drift.log is not None:
                    drift.tell("need_met", ship=task.ship, credits=pay)
                _resolved(drift, captain, need.token)
        if drift.has_token(space):
            drift.tokens[space // HEXES] &= ~only(space % HEXES)
            self._turn_over(drift, captain, drift.unseen_tokens.draw(drift.dice))

    def _turn_over(self, drift: Drift, captain: Captain, kind: i64) -> None:
        token = drift.catalogue.tokens[kind]
        if drift.log is not None:
            drift.tell("token", ship=captain.index, token=kind, space=captain.space)
        did(drift, captain.index, Deed.TOKEN)
        if token.find == Find.NEED:
            roll_spawn(drift, captain.index, kind)
            return
        if token.find == Find.FAME:
            gain_fame(drift, captain, token.amount, Source.EXPLORATION)
        elif token.find == Find.CREDITS:
            captain.credits += token.amount
        elif token.find == Find.ENERGY:
            gain_energy(drift, captain, captain.hull().energy)
        elif token.find == Find.MOVEMENT:
            captain.movement += token.amount
        elif token.find == Find.CUBE:
            gain_cube(drift, captain, token.amount)
        elif token.find == Find.ICE:
            drift.push(Do.WOUND, captain.index, amount=token.amount, detail=Harm.ICE)
        _resolved(drift, captain, kind)


@final
class TradeTokens(Step):
    def asks(self, drift: Drift, task: Task) -> bool:
        return True

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.TRADE, FOR_FAME)
        menu.add(Verb.TRADE, FOR_CREDITS)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return None if verb == Verb.TRADE else NOT_NOW

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if drift.log is not None:
            drift.tell("tokens_traded", ship=task.ship, credits=0 if thing == FOR_FAME else PAIR_CREDITS)
        if thing == FOR_FAME:
            gain_fame(drift, captain, 1, Source.EXPLORATION)
        else:
            captain.credits += PAIR_CREDITS


STEPS: Final[list[Step]] = [TakeToken(Do.TAKE_TOKEN), TradeTokens(Do.TRADE_TOKENS)]
