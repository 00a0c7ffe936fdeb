# compiled
"""The veteran picks up tokens and draws missions on its way, above all with movement that its errand would wipe."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.games.xia.bot.errands.agenda import Agenda, Errand
from driftdeck.games.xia.bot.knacks import Aim, Knack
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import NOBODY, NOWHERE, Space

TOKEN_STEPS: Final = 4  # how much longer a way may be, for a token
DRAW_STEPS: Final = 2


def take_detour(agenda: Agenda) -> None:
    """Makes the nearest such stop the `best` errand."""
    situation, errand = agenda.situation, agenda.best
    if errand is None or errand.aim == Aim.TOKEN or errand.aim == Aim.DRAW or situation.captain.is_stranded():
        return
    position, style = situation.position, situation.style
    if errand.cost == 0 and (situation.captain.movement < 2 or position.reach != NOWHERE):
        return
    for tile in position.board.tiles:
        tokens = position.tokens[tile.sector]
        while tokens:
            token = tile.sector * HEXES + first(tokens)
            tokens = rest(tokens)
            _weigh(agenda, errand, token, style.scaled(Knack.TOKEN_DETOUR, TOKEN_STEPS))
        point = position.tileset.sectors[tile.sector].mission
        if point != NOWHERE and has(agenda.aims, Aim.DRAW):
            _weigh(agenda, errand, point, style.scaled(Knack.DRAW_DETOUR, DRAW_STEPS))


def _weigh(agenda: Agenda, errand: Errand, stop: Space, longer: i64) -> None:
    """A stop that is farther from the errand than the ship is worth no longer way, so that it never turns back."""
    situation, best = agenda.situation, agenda.best
    paid_for, least = max(errand.cost, situation.captain.movement), situation.least_cost(situation.here, stop)
    if errand.verb == Verb.END:  # it must get there this turn
        longer = max(0, min(longer, situation.scope - situation.pace // 2 - paid_for))
    if least > paid_for + longer or stop == situation.here or situation.position.ship_at(stop) != NOBODY:
        return
    onward = situation.cost(errand.field, stop)
    most = paid_for - onward + (longer if onward <= errand.cost else i64(0))
    if best is not None and best is not errand:
        most = min(most, best.cost - 1)
    if least <= most and (cost := situation.cost(situation.to(stop), situation.here)) <= most:
        agenda.best = Errand(Aim.TOKEN, situation.to(stop), NOWHERE, cost, Verb.STEP, 0, errand.rate)
