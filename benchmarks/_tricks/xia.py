"""Captains who win fame in one way only. They fly, fit out and sell up as the veteran does."""

import driftdeck
from driftdeck.engine.dice import Dice
from driftdeck.engine.game import legal_moves, position_in, rules_of
from driftdeck.games.xia.bot.goals import USUAL
from driftdeck.games.xia.bot.knacks import AIMS, KNACKS, Aim, tuned_knacks
from driftdeck.games.xia.bot.playstyles import veteran_style
from driftdeck.games.xia.bot.veteran import Veteran
from driftdeck.games.xia.model.moves import Verb


class Specialist:
    """It explores only when it has none of its `errands`. `knacks` replace the veteran's."""

    errands: tuple[str, ...] = ()
    knacks: tuple[tuple[str, int], ...] = ()

    def __init__(self, seed: int) -> None:
        knacks = {name: 0 if name.startswith("errand") else it for name, it in zip(KNACKS, tuned_knacks(), strict=True)}
        knacks |= {"errand port": 100, "errand explore": 30} | {f"errand {aim}": 150 for aim in self.errands}
        self.style = veteran_style(type(self).__name__, [*(knacks | dict(self.knacks)).values()])
        self.dice, self.favoured = Dice(0), USUAL

    def choose(self, seen: driftdeck.Seen) -> int:
        state = seen.sample(0)
        veteran = Veteran(rules_of(state).policy, self.style)
        return veteran.choose(position_in(state), seen.seat, self.favoured, legal_moves(state, seen.seat), self.dice)


class OneRoute(Specialist):
    """Buys and sells, and goes back for ever to the first place where it bought."""

    errands = ("buy", "sell")
    knacks = (("tied_credits", 400),)

    def choose(self, seen: driftdeck.Seen) -> int:
        state, move = seen.sample(0), super().choose(seen)
        if self.favoured == USUAL and rules_of(state).book.verb(move) == Verb.BUY:
            self.favoured = position_in(state).captains[seen.seat].space * AIMS + Aim.BUY
        return move


class Trader(Specialist):
    """Takes whichever cargo pays best."""

    errands = ("buy", "sell", "gather", "collect", "exchange")


class Explorer(Specialist):
    """Jumps blind, for tokens."""

    errands = ("explore", "token", "gate")
    knacks = (("daring", 1000),)


class Courier(Specialist):
    errands = ("draw", "mission")
    knacks = (("outfit mcomp", 600),)


class Pirate(Specialist):
    """Arms to the teeth, and attacks whatever it can reach."""

    errands = ("hunt", "collect", "sell")
    knacks = (("outfit blaster", 900), ("outfit missile", 900), ("errand hunt", 1000))


class Gambler(Specialist):
    """Gathers and digs whatever the harm, since every roll may be a natural 20."""

    errands = ("gather", "dig", "sift", "sell")
    knacks = (("wreck", 1), ("harm", 1), ("errand gather", 600))


TRICKS = [OneRoute, Trader, Explorer, Courier, Pirate, Gambler]
