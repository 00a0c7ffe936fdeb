"""Orders for many units at one press, and the memory of them that Repeat gives again."""

from typing import NamedTuple

from driftdeck.engine.game import Seen
from driftdeck.engine.presenter import Path
from driftdeck.games.dead_space.text.cards import coordinates
from driftdeck.games.dead_space.ui.chains import Chain

ADVANCE, FIRE, REPEAT = "advance", "fire", "repeat"
MARK = "order "  # opens an order where it is kept, at the end of a selection
MOST_REMEMBERED = 100


class Order(NamedTuple):
    """`aim` is the pick that gave it. With no `numbers` it is for the whole army, units bought later included."""

    turn: int
    aim: str
    numbers: tuple[int, ...] = ()

    def written(self) -> str:
        return MARK + " ".join(map(str, [self.turn, self.aim, *self.numbers]))


def split(selection: Path) -> tuple[Path, list[Order]]:
    """What is picked, and the orders that are remembered."""
    kept = [each.split()[1:] for each in selection if each.startswith(MARK)]
    orders = [Order(int(turn), aim, tuple(map(int, numbers))) for turn, aim, *numbers in kept]
    return tuple(each for each in selection if not each.startswith(MARK)), orders


def last_orders(orders: list[Order], turn: int) -> list[Order]:
    """Those of the latest earlier turn that had any."""
    latest = max((order.turn for order in orders if order.turn < turn), default=None)
    return [order for order in orders if order.turn == latest]


def remembered(orders: list[Order], turn: int) -> Path:
    """This turn's, and the last before it."""
    kept = dict.fromkeys(last_orders(orders, turn) + [order for order in orders if order.turn == turn])
    return tuple(order.written() for order in kept)[-MOST_REMEMBERED:]


def carry_out(seen: Seen, orders: list[Order]) -> tuple[str, ...]:
    """The moves. Units that cannot shoot their target, such as one that has since died, choose another."""
    chain = Chain(seen)
    for order in orders:
        word, _, thing = order.aim.partition(":")
        numbers = order.numbers or chain.army()
        if word == "space":
            chain.gather(numbers, *coordinates(thing))
        elif word == "line":
            chain.march(numbers, int(thing) - 1)
        elif word == "unit":
            chain.attack(numbers, int(thing.partition(":")[2])).engage(numbers)
        elif word == ADVANCE:
            chain.advance(numbers)
        else:
            chain.fire(numbers)
    return tuple(chain.moves)
