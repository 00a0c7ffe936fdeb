# compiled
"""Dead Space's answers to the engine's questions."""

from functools import partial
from typing import Any, Final, final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.events import Event
from driftdeck.engine.features import Features, read_weights
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import Refusal, Seat
from driftdeck.engine.saving.declared_rules import DeclaredRules
from driftdeck.games.dead_space.bot.appraisal import appraise
from driftdeck.games.dead_space.bot.evaluation import describe
from driftdeck.games.dead_space.bot.goals import GET_RICH, goals, pursue
from driftdeck.games.dead_space.bot.greedy import choose, shortlist
from driftdeck.games.dead_space.content.loading import load_army, load_catalogue
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.knowledge import saving
from driftdeck.games.dead_space.knowledge.sampling import sample
from driftdeck.games.dead_space.knowledge.view import build_view
from driftdeck.games.dead_space.model.catalogue import MONEY_BAGS
from driftdeck.games.dead_space.model.moves import MoveBook
from driftdeck.games.dead_space.model.position import DeadSpacePosition, bare_position
from driftdeck.games.dead_space.model.rulings import Rulings
from driftdeck.games.dead_space.rules.legal import list_moves, why_not
from driftdeck.games.dead_space.rules.plays import play
from driftdeck.games.dead_space.rules.turns import scores, set_up

SEARCH_ITERATIONS: Final = 32
SEARCH_TURNS: Final = 2
# Money Bags is won by investments that pay late, so its rollouts are longer. The head start keeps their noise from
# displacing a good plan.
MONEY_BAGS_TURNS: Final = 6
MONEY_BAGS_ITERATIONS: Final = 120
MONEY_BAGS_HEAD_START: Final = 0.5


@final
class DeadSpaceRules(DeclaredRules[DeadSpacePosition]):
    def __init__(self, content: Content, options: Options, rulings: Rulings) -> None:
        catalogue = load_catalogue(content, options, rulings)
        appraise(catalogue)
        book = MoveBook(catalogue)
        super().__init__(
            2, book, partial(saving.layout, catalogue), partial(saving.check, book=book), SEARCH_ITERATIONS
        )
        self.search_turns = SEARCH_TURNS
        if catalogue.mode == MONEY_BAGS:
            self.search_turns = MONEY_BAGS_TURNS
            self.search_iterations = MONEY_BAGS_ITERATIONS
            self.search_head_start = MONEY_BAGS_HEAD_START
            self.search_goal = GET_RICH
        self.weights = read_weights("driftdeck.games.dead_space.bot")[f"mode={options.mode}"]
        self.content = content
        self.options = options
        self.catalogue = catalogue
        self.book = book

    def new(self, dice: Dice, setups: list[Any], log: list[Event] | None) -> DeadSpacePosition:
        position = bare_position(self.catalogue, dice)
        position.log = log
        set_up(position, [None if setup is None else load_army(setup, self.content, self.options) for setup in setups])
        return position

    def copy(self, position: DeadSpacePosition) -> DeadSpacePosition:
        return position.copy()

    def list_moves(self, position: DeadSpacePosition, seat: Seat, moves: MoveList) -> None:
        list_moves(position, self.book, moves)

    def why_not(self, position: DeadSpacePosition, seat: Seat, move: MoveNumber) -> Refusal | None:
        return why_not(position, self.book.verb(move), self.book.thing(move))

    def play(self, position: DeadSpacePosition, seat: Seat, move: MoveNumber) -> None:
        play(position, self.book.verb(move), self.book.thing(move))

    def scores(self, position: DeadSpacePosition) -> list[int]:
        return scores(position)

    def view(self, position: DeadSpacePosition, seat: int | None) -> dict[str, Any]:
        return build_view(position, self.book, seat)

    def sample(self, position: DeadSpacePosition, seat: Seat, dice: Dice) -> DeadSpacePosition:
        return sample(position, seat, dice)

    def greedy(self, position: DeadSpacePosition, seat: Seat, moves: MoveList, dice: Dice) -> MoveNumber:
        return choose(position, self.book, moves)

    def shortlist(self, position: DeadSpacePosition, seat: Seat, moves: MoveList) -> MoveList:
        return shortlist(position, self.book, moves)

    def goals(self, position: DeadSpacePosition, seat: Seat) -> list[int]:
        return goals(position)

    def pursue(self, position: DeadSpacePosition, seat: Seat, goal: i64, moves: MoveList, dice: Dice) -> MoveNumber:
        return pursue(position, self.book, goal, moves)

    def clock(self, position: DeadSpacePosition) -> i64:
        return position.turn

    def describe(self, position: DeadSpacePosition, seat: Seat, features: Features) -> None:
        describe(position, seat, features)
