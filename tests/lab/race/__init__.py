"""A game as small as the lab needs, with no measures of its own: roll towards a goal, boldly or not."""

from pydantic import Field

from driftdeck.engine.box import Box
from driftdeck.engine.content import PackContent
from driftdeck.engine.rules import Position, Rules, leaders
from driftdeck.engine.validation import Model

MOVES = ["walk", "leap"]


class Boot(Model):
    name: str = Field(description="Its name.")
    boost: int = Field(ge=0, le=99, description="How far on its wearer starts.")
    cost: int = Field(ge=0, le=99, description="How far back.")


class Content(PackContent):
    goal: int = Field(ge=1, le=99, description="Where the race ends.")
    head_start: int = Field(ge=0, le=20, description="Where the second player starts.")
    boots: list[Boot] = Field(default=[], description="Worn only in audits and matchups.")


class Options(Model):
    brittle: bool = False  # one roll in a hundred raises
    move_limit: int = 1000


class RaceRules(Rules):
    def __init__(self, content, options):
        super().__init__(2, len(MOVES), 10)
        self.content, self.options = content, options

    def new(self, dice, setups, log):
        track = Track(dice)
        track.places, track.moves, track.to_act = [0, self.content.head_start], 0, 1
        return track

    def list_moves(self, position, seat, moves):
        for move in range(len(MOVES)):
            moves.add(move)

    def play(self, position, seat, move):
        if position.dice.below(100) == 0 and self.options.brittle:
            raise KeyError("the <b>bridge</b> is out")
        position.places[seat] += position.dice.below(7) if move else 1
        position.moves += 1
        position.to_act ^= 3
        if position.places[seat] >= self.content.goal:
            position.finish(1 << seat, "goal", False)
        elif position.moves == self.options.move_limit:
            position.finish(leaders(position.places), "move limit", True)

    def notation(self, position, seat, move):
        return MOVES[move]

    def scores(self, position):
        return list(position.places)

    def greedy(self, position, seat, moves, dice):
        return 1

    def unused(self, *arguments):
        raise NotImplementedError

    copy = why_not = view = sample = save = restore = check = unused


class Track(Position):
    pass


class Race(Box):
    name = title = "race"
    player_counts, default_players = (2,), 2
    content_model, options_model = Content, Options

    def rules(self, players, content, options):
        return RaceRules(content, options)

    def presenter(self, rules, content, options):
        raise NotImplementedError
