"""A solo game whose true chances are known: each move takes a door, and after the last a die settles the game."""

from types import SimpleNamespace

from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Seat
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import GameParts
from driftdeck.engine.rules import NO_MOVE, Position, Rules
from driftdeck.engine.validation import Model


class Hall(Position):
    def __init__(self, dice, doors=()):
        super().__init__(dice)
        self.doors = list(doors)
        self.to_act = 1


class Doors(Rules):
    """`percent` gives the chance of winning after a whole list of doors. `greedy` always takes door 0.

    Each door has a die of its own, so that luck does not cancel between them. The one goal is to take door 1.
    With `shortlists`, only door 0 is worth weighing.
    """

    def __init__(self, percent, steps=1, doors=2, tree=True, has_goal=False, shortlists=False):
        super().__init__(1, doors, 200)
        self.search_tree = tree
        self.percent, self.steps, self.has_goal, self.samples = percent, steps, has_goal, 0
        self.shortlists = shortlists

    def new(self, dice, setups, log):
        return Hall(dice)

    def copy(self, position):
        twin = Hall(position.dice.copy(), position.doors)
        twin.copy_progress(position)
        return twin

    def list_moves(self, position, seat, moves):
        for door in range(self.move_count):
            moves.add(door)

    def play(self, position, seat, move):
        position.doors.append(move)
        for _ in range(move):
            position.dice.word()
        if len(position.doors) == self.steps:
            position.finish(int(position.dice.below(100) < self.percent(position.doors)), "rolled", False)

    def notation(self, position, seat, move):
        return f"door {move}"

    def scores(self, position):
        return [0]

    def sample(self, position, seat, dice):
        self.samples += 1
        return Hall(dice, position.doors)

    def greedy(self, position, seat, moves, dice):
        return 0

    def shortlist(self, position, seat, moves):
        short = MoveList()
        short.add(0)
        return short if self.shortlists else moves

    def goals(self, position, seat):
        return [0] if self.has_goal else []

    def pursue(self, position, seat, goal, moves, dice):
        return 1 if len(position.doors) < self.steps - 1 else NO_MOVE

    why_not = view = save = restore = check = None


def start(rules, seed=0):
    return as_game(rules).new(seed)


def played(rules, doors):
    match = Match(as_game(rules), [Seat(name="Ada")], 1)
    for door in doors:
        match.play(0, f"door {door}")
    return match


def as_game(rules):
    box = SimpleNamespace(
        name="doors",
        rules_version=1,
        player_counts=[1],
        options_model=Model,
        takes_setups=False,
        rules=lambda players, content, options: rules,
    )
    return GameParts(box, 1, None, {}).game
