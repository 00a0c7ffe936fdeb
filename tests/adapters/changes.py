"""Views that differ from a real one in a single place."""

from collections import defaultdict
from itertools import combinations, pairwise


class Changer:
    """Learns from real views what else can stand at each kind of place, so that its changes are ones that could be."""

    def __init__(self, views):
        self._values = defaultdict(dict)
        self._orders = defaultdict(set)
        for view in views:
            for path, value in _places(view):
                self._values[kind_of(path)][repr(value)] = value
                if isinstance(value, list) and len(value) < 40:
                    self._orders[kind_of(path)].update(combinations(map(repr, value), 2))

    def varies(self, kind):
        return len(self._values[kind]) > 1

    def changes(self, view, chance):
        """For each leaf, list and dict in turn, yields its path and a function that makes a view that differs there."""
        for path, value in _places(view):
            for other in self._others(kind_of(path), value, chance) if path else ():
                yield path, lambda path=path, other=other: _replaced(view, path, other)

    def _others(self, kind, value, chance):
        seen = [other for other in self._values[kind].values() if other != value]
        if not isinstance(value, dict | list):
            yield from chance.sample(seen, min(2, len(seen)))
            if isinstance(value, int):
                yield not value if isinstance(value, bool) else value + 1
            return
        yield from (other for other in seen if not other)
        if isinstance(value, list):
            if any(isinstance(other, list) and len(other) == len(value) - 1 for other in seen):
                yield value[:-1]
            for place, (one, two) in enumerate(pairwise(value)):
                if one != two and (repr(two), repr(one)) in self._orders[kind]:  # so their order says something
                    yield [*value[:place], two, one, *value[place + 2 :]]


def kind_of(path):
    return tuple("*" if isinstance(key, int) else key for key in path)


def _places(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _places(item, (*path, key))


def _replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = _replaced(value[path[0]], path[1:], new)
    return copy
