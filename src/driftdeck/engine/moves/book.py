# compiled
"""Numbers and names every move of a game, from a list of its verbs and what each takes.

    BaseMoveBook({PASS: "pass", STEAL: "steal {planet} from {rival}"}, rival=range(players), planet=planet_ids)

Moves are numbered verb by verb, in the order listed, so a verb added at the end renumbers nothing.
"""

from collections.abc import Sequence
from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.moves.move_list import MoveList, MoveNumber

Notations = dict[int, str | list[str]]  # by verb: a pattern or, where none would fit, each move spelled out

NOT_TAKEN: Final = -1  # what the games call `NOTHING`


class BaseMoveBook:
    """A pattern has a move for every combination of the `arguments` that it names. They count like digits, in the
    order in which the arguments are given. A move's `thing` is its place among the moves of its verb."""

    def __init__(self, verbs: Notations, **arguments: Sequence[object]) -> None:
        self.notations: list[str] = []
        self._verbs = vec[i64]()
        self._starts = zeros(max(verbs) + 1)
        self._row_sizes = zeros(max(verbs) + 1)
        self._takes: dict[int, list[tuple[str, int]]] = {}  # each argument's name and count, the last first
        for verb, pattern in verbs.items():
            names = [name for name in arguments if isinstance(pattern, str) and f"{{{name}}}" in pattern]
            notations = [pattern] if isinstance(pattern, str) else pattern
            for name in names:
                notations = _filled_in(notations, name, arguments[name])
            self._starts[verb] = len(self.notations)
            self._row_sizes[verb] = len(notations) // len(arguments[names[0]]) if names and notations else 0
            self._takes[verb] = [(name, len(arguments[name])) for name in reversed(names)]
            self._verbs = extend(self._verbs, vec[i64]([verb] * len(notations)))
            self.notations += notations
        self.count: i64 = len(self.notations)
        self.numbers = {notation: number for number, notation in enumerate(self.notations)}

    def move(self, verb: i64, thing: i64 = 0) -> MoveNumber:
        return self._starts[verb] + thing

    def verb(self, move: MoveNumber) -> i64:
        return self._verbs[move]

    def thing(self, move: MoveNumber) -> i64:
        return move - self._starts[self._verbs[move]]

    def argument(self, move: MoveNumber, name: str) -> i64:
        """Which of the argument's values the move names, or `NOT_TAKEN`. Too slow for a playout."""
        thing = self.thing(move)
        for taken, count in self._takes[self.verb(move)]:
            if taken == name:
                return thing % count
            thing //= count
        return NOT_TAKEN

    def offer(self, moves: MoveList, verb: i64, things: i64, row: i64 = 0) -> None:
        """Adds the verb's move for each of a set of things, counted from the `row`: a value of its first argument."""
        if things:
            moves.add_each(self._starts[verb] + row * self._row_sizes[verb], things)


def _filled_in(patterns: list[str], name: str, values: Sequence[object]) -> list[str]:
    gap, words = f"{{{name}}}", [str(value) for value in values]
    return [pattern.replace(gap, word) for pattern in patterns for word in words]
