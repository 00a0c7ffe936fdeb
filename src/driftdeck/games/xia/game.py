# compiled
"""Xia's answers to the engine's questions."""

from functools import partial
from typing import Any, Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.dice import Dice
from driftdeck.engine.events import Event
from driftdeck.engine.features import Features, read_weights
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import RESIGNED, Refusal, Seat
from driftdeck.engine.saving.declared_rules import DeclaredRules
from driftdeck.games.xia.bot.evaluation import describe
from driftdeck.games.xia.bot.goals import USUAL, goals, shortlist
from driftdeck.games.xia.bot.greedy import GreedyPolicy
from driftdeck.games.xia.bot.knacks import tuned_knacks
from driftdeck.games.xia.bot.playstyles import veteran_style
from driftdeck.games.xia.bot.rollout import play_a_stretch
from driftdeck.games.xia.bot.veteran import Veteran
from driftdeck.games.xia.knowledge.sampling import sample
from driftdeck.games.xia.knowledge.saving.checking import check
from driftdeck.games.xia.knowledge.saving.layout import layout
from driftdeck.games.xia.knowledge.view import build_view
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.moves import Menu, MoveBook, Verb
from driftdeck.games.xia.model.position import XiaPosition, bare_position
from driftdeck.games.xia.rules.flow import HANDLERS, advance, play
from driftdeck.games.xia.rules.setup import set_up
from driftdeck.games.xia.rules.turn.order import best_placed

SEARCH_ITERATIONS: Final = 24
EXPERT_EFFORT: Final = 12
HEAD_START: Final = 0.2
SEARCH_TURNS: Final = 1
SEARCH_FAR: Final = 200  # with this many iterations, it pays to play on to the end of the searcher's next turn
SHORT_GAME: Final = 7  # up to this fame target, the weights are those fitted to a game to 5


@final
class XiaRules(DeclaredRules[XiaPosition]):
    def __init__(self, catalogue: Catalogue) -> None:
        book = MoveBook(catalogue)
        super().__init__(
            catalogue.players, book, partial(layout, catalogue), partial(check, book=book), SEARCH_ITERATIONS
        )
        self.pass_move = book.move(Verb.PASS)
        self.search_turns = SEARCH_TURNS
        self.search_far = SEARCH_FAR
        self.search_far_turns = catalogue.players + 1
        self.search_far_keeps_worlds = True
        self.search_head_start = HEAD_START
        self.expert_effort = EXPERT_EFFORT
        self.search_goal = USUAL
        self.weights = read_weights("driftdeck.games.xia.bot")[
            "fame_target=5" if catalogue.fame_target <= SHORT_GAME else ""
        ]
        self.catalogue = catalogue
        self.book = book
        self.policy = GreedyPolicy(catalogue, book)
        self.veteran = Veteran(self.policy, veteran_style("veteran", tuned_knacks()))

    def new(self, dice: Dice, setups: list[Any], log: list[Event] | None) -> XiaPosition:
        position = bare_position(self.catalogue, dice)
        position.log = log
        set_up(position)
        advance(position)
        return position

    def copy(self, position: XiaPosition) -> XiaPosition:
        return position.copy(position.dice.copy())

    def list_moves(self, position: XiaPosition, seat: Seat, moves: MoveList) -> None:
        task = position.stack[-1]
        HANDLERS[task.kind].offer(position, position.captains[seat], task, Menu(self.book, moves))

    def why_not(self, position: XiaPosition, seat: Seat, move: MoveNumber) -> Refusal | None:
        task, book = position.stack[-1], self.book
        return HANDLERS[task.kind].why_not(position, position.captains[seat], task, book.verb(move), book.thing(move))

    def play(self, position: XiaPosition, seat: Seat, move: MoveNumber) -> None:
        play(position, self.book.verb(move), self.book.thing(move))

    def scores(self, position: XiaPosition) -> list[int]:
        return [captain.fame for captain in position.captains]

    def resign(self, position: XiaPosition, seat: Seat) -> None:
        position.finish(best_placed(position, seat), RESIGNED, False)

    def view(self, position: XiaPosition, seat: int | None) -> dict[str, Any]:
        return build_view(position, seat)

    def sample(self, position: XiaPosition, seat: Seat, dice: Dice) -> XiaPosition:
        return sample(position, seat, dice)

    def greedy(self, position: XiaPosition, seat: Seat, moves: MoveList, dice: Dice) -> MoveNumber:
        return self.policy.choose(position, seat, moves, dice)

    def shortlist(self, position: XiaPosition, seat: Seat, moves: MoveList) -> MoveList:
        return shortlist(self.book, position, moves, self.veteran.choose(position, seat, USUAL, moves, Dice(0)))

    def slips(self, position: XiaPosition, seat: Seat, moves: MoveList) -> MoveList:
        return shortlist(self.book, position, moves, self.policy.choose(position, seat, moves, Dice(0)))

    def goals(self, position: XiaPosition, seat: Seat) -> list[int]:
        return goals(self.veteran, position, seat)

    def pursue(self, position: XiaPosition, seat: Seat, goal: i64, moves: MoveList, dice: Dice) -> MoveNumber:
        return self.veteran.choose(position, seat, goal, moves, dice)

    def play_on(self, position: XiaPosition, seat: Seat, goal: i64, last_tick: i64, dice: Dice) -> None:
        """Each later turn has dice of its own, so that a plan that rolls more leaves the luck to come as it was."""
        moves, turn, luck = MoveList(), position.turn, dice.copy()
        while position.to_act and self.clock(position) < last_tick:
            if position.turn != turn:
                turn, position.dice = position.turn, Dice(luck.word())
            if has(position.to_act, seat):
                goal = play_a_stretch(self.veteran, position, goal, moves, dice)
            else:
                play_a_stretch(self.veteran, position, USUAL, moves, dice)

    def clock(self, position: XiaPosition) -> i64:
        return position.round * position.players + position.turn - position.players + 1 if position.round else i64(0)

    def describe(self, position: XiaPosition, seat: Seat, features: Features) -> None:
        describe(self.veteran, position, seat, features)
