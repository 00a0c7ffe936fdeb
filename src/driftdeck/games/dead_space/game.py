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
from driftdeck.games.dead_space.bot.commander import Commander
from driftdeck.games.dead_space.bot.doctrine import STEADY, Doctrine, is_a_race, read_doctrines, table_for
from driftdeck.games.dead_space.bot.evaluation import describe
from driftdeck.games.dead_space.bot.goals import goals, play_on, shortlist
from driftdeck.games.dead_space.bot.greedy import choose, is_pointless, slips
from driftdeck.games.dead_space.content.loading import load_army, load_catalogue
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.knowledge import saving
from driftdeck.games.dead_space.knowledge.sampling import sample
from driftdeck.games.dead_space.knowledge.view import build_view
from driftdeck.games.dead_space.model.moves import MoveBook
from driftdeck.games.dead_space.model.position import DeadSpacePosition, bare_position
from driftdeck.games.dead_space.model.rulings import Rulings
from driftdeck.games.dead_space.rules.legal import list_moves, why_not
from driftdeck.games.dead_space.rules.plays import play
from driftdeck.games.dead_space.rules.turns import scores, set_up

SEARCH_ITERATIONS: Final = 8
EXPERT_EFFORT: Final = 10
SEARCH_TURNS: Final = 2
HEAD_START: Final = 0.02  # small, as a battle has little luck in it
FAR_EFFORT: Final = 5  # from this many default budgets up, rollouts are twice as long
# A race for money is won by investments that pay late, so its rollouts are longer. The head start keeps their noise
# from displacing a good plan.
RACE_TURNS: Final = 6
RACE_ITERATIONS: Final = 120
RACE_HEAD_START: Final = 0.5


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
        self.search_head_start = HEAD_START
        if is_a_race(catalogue):
            self.search_turns = RACE_TURNS
            self.search_iterations = RACE_ITERATIONS
            self.search_head_start = RACE_HEAD_START
        self.search_far = FAR_EFFORT * self.search_iterations
        self.search_goal = STEADY
        self.expert_effort = EXPERT_EFFORT
        self.doctrine = Doctrine(catalogue, read_doctrines()[table_for(catalogue, options.mode)])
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
        return shortlist(position, self.book, self.doctrine, moves)

    def slips(self, position: DeadSpacePosition, seat: Seat, moves: MoveList) -> MoveList:
        return slips(position, self.book, moves)

    def is_pointless(self, position: DeadSpacePosition, seat: Seat, move: MoveNumber) -> bool:
        return is_pointless(position, self.book, move)

    def goals(self, position: DeadSpacePosition, seat: Seat) -> list[int]:
        return goals(position, self.book, self.doctrine)

    def pursue(self, position: DeadSpacePosition, seat: Seat, goal: i64, moves: MoveList, dice: Dice) -> MoveNumber:
        return Commander(position, self.book, self.doctrine, goal).next_move()

    def play_on(self, position: DeadSpacePosition, seat: Seat, goal: i64, last_tick: i64, dice: Dice) -> None:
        play_on(position, self.book, self.doctrine, seat, goal, last_tick, dice)

    def clock(self, position: DeadSpacePosition) -> i64:
        return position.turn

    def describe(self, position: DeadSpacePosition, seat: Seat, features: Features) -> None:
        describe(position, seat, features)
