"""Ways to damage a saved state."""

import copy
from itertools import islice

from driftdeck import BadInput
from driftdeck.engine.game import position_in
from tests.support.playing import random_decisions

ODD_VALUES = [None, True, -1, 0, 1, 2, 3, 5, 7, 12, 21, 60, 10**9, 10**30, 1.5, "", "azure 11", "kiln 1", "b2", [], {}]


def places(data, path=()):
    items = data.items() if isinstance(data, dict) else enumerate(data[:12]) if isinstance(data, list) else ()
    return [found for key, value in items for found in [(*path, key), *places(value, (*path, key))]]


def holder_of(data, path):
    for key in path[:-1]:
        data = data[key]
    return data


def damage(saved, others, chance, focus):
    """Changes one value, half the time under the `focus` key: to an odd one, or to what another moment has there."""
    paths = places(saved[focus], (focus,)) if focus and chance.random() < 0.5 else places(saved)
    path = chance.choice(paths)
    holder, how = holder_of(saved, path), chance.random()
    if how < 0.15:
        del holder[path[-1]]
    elif how < 0.55:
        holder[path[-1]] = chance.choice(ODD_VALUES)
    else:
        other = chance.choice(others)
        alike = [
            each
            for each in places(other[path[0]], path[:1])
            if len(each) == len(path) and (each[-1] == path[-1] or isinstance(path[-1], int))
        ]
        source = chance.choice(alike) if alike else path[:1]
        holder[path[-1]] = copy.deepcopy(holder_of(other, source)[source[-1]])


def survive_damage(game, states, chance, tries, focus=None):
    """Returns how many damaged states were accepted."""
    saves, accepted = [state.to_dict() for state in states], 0
    for _ in range(tries):
        saved = copy.deepcopy(chance.choice(saves))
        damage(saved["position"], [each["position"] for each in saves], chance, focus)
        try:
            state = game.from_dict(saved)
        except BadInput:
            continue
        accepted += 1
        position_in(state).log = []
        state.view(0)
        list(islice(random_decisions(state), 40))
        state.sample(0, 1).view(0)
    return accepted
