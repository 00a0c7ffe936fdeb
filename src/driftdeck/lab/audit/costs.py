"""The cost at which an outlier would be fair, found by playing packs in which it has others."""

import math
from collections.abc import Callable
from dataclasses import replace

from driftdeck.engine.giving import Gift, Price
from driftdeck.lab.analysis.compare import other_seed
from driftdeck.lab.audit.effects import play_on
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner
from driftdeck.lab.tuning.knobs import Knob, turned

TRIES = 4
GROWTH = 3  # of the cost from one try to the next, until it is too dear


def effect_at(runner: Runner, run: Run, progress: Progress, gift: Gift, deals: int, cost: int) -> float:
    """On other deals than those that picked the gift out, which may have flattered it."""
    assert gift.price
    knob = Knob(gift.name, gift.price.place, gift.price.values, gift.price.value)
    game = run.parts.with_content(turned(run.parts.content, [knob], [cost]))
    priced = replace(run, game=game, seed=other_seed(run.seed))
    given, without = play_on(runner, priced, progress, [(gift.group, gift), (gift.group, None)], range(deals))
    return float((given - without).mean())


def fair_cost(price: Price, effect: float, margin: float, effect_of: Callable[[int], float]) -> int | None:
    """None if the effect is still beyond the `margin` at the end of the range.

    It brackets the cost of no effect, and closes in by false position on a logarithmic scale.
    """
    costs = price.values
    start = min(max(round((price.value - costs.start) / costs.step), 0), len(costs) - 1)
    found = {start: effect}
    end = len(costs) - 1 if effect > 0 else 0
    near, far = start, None  # places in `costs` at which the effect has its first sign, and the other
    for left in reversed(range(TRIES)):
        further = min(GROWTH * (near + 1), end) if left else end
        place = further if far is None else _between(near, far, found)
        if place in found:
            break
        found[place] = effect_of(costs[place])
        near, far = (place, far) if found[place] * effect > 0 else (near, place)
    if far is None:
        return costs[end] if abs(found[end]) <= margin else None
    place = _between(near, far, found)
    return costs[place if place != start else start + (1 if effect > 0 else -1)]


def _between(near: int, far: int, found: dict[int, float]) -> int:
    share = found[near] / (found[near] - found[far])
    return round(math.pow(near + 2, 1 - share) * math.pow(far + 2, share)) - 2
