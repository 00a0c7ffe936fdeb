# compiled
"""SpaceShipped's answers to the engine's questions."""

from functools import partial
from typing import Any, Final, final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.events import Event
from driftdeck.engine.features import Features, read_weights
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import RESIGNED, Refusal, Seat
from driftdeck.engine.saving.declared_rules import DeclaredRules
from driftdeck.games.spaceshipped.bot.appraisal import Appraisal
from driftdeck.games.spaceshipped.bot.evaluation import Evaluation
from driftdeck.games.spaceshipped.bot.greedy import choose
from driftdeck.games.spaceshipped.bot.shortlist import is_trade, shortlist, slips
from driftdeck.games.spaceshipped.knowledge import saving
from driftdeck.games.spaceshipped.knowledge.sampling import sample
from driftdeck.games.spaceshipped.knowledge.view import build_view
from driftdeck.games.spaceshipped.model.moves import MoveBook
from driftdeck.games.spaceshipped.model.pieces import Deck
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition, bare_position
from driftdeck.games.spaceshipped.rules.decisions import list_moves, play, why_not
from driftdeck.games.spaceshipped.rules.turn import set_up
from driftdeck.games.spaceshipped.rules.wealth_and_condition import end

SEARCH_ITERATIONS: Final = 250
SEARCH_TURNS: Final = 2
EXPERT_EFFORT: Final = 20


@final
class SpaceShippedRules(DeclaredRules[SpaceShippedPosition]):
    def __init__(self, deck: Deck) -> None:
        book = MoveBook(deck)
        super().__init__(1, book, partial(saving.layout, deck), saving.check, SEARCH_ITERATIONS)
        self.search_turns = SEARCH_TURNS
        self.search_tree = True
        self.expert_effort = EXPERT_EFFORT
        self.weights = read_weights("driftdeck.games.spaceshipped.bot")[""]
        self.deck = deck
        self.book = book
        self.appraisal = Appraisal(deck)
        self.evaluation = Evaluation(deck, self.appraisal)

    def new(self, dice: Dice, setups: list[Any], log: list[Event] | None) -> SpaceShippedPosition:
        position = bare_position(self.deck, dice, self.deck.printed_backs)
        position.log = log
        set_up(position)
        return position

    def copy(self, position: SpaceShippedPosition) -> SpaceShippedPosition:
        return position.copy()

    def list_moves(self, position: SpaceShippedPosition, seat: Seat, moves: MoveList) -> None:
        list_moves(position, self.book, moves)

    def why_not(self, position: SpaceShippedPosition, seat: Seat, move: MoveNumber) -> Refusal | None:
        return why_not(position, self.book.at(move))

    def play(self, position: SpaceShippedPosition, seat: Seat, move: MoveNumber) -> None:
        play(position, self.book.at(move))

    def scores(self, position: SpaceShippedPosition) -> list[int]:
        return [position.crystals_held()]

    def view(self, position: SpaceShippedPosition, seat: int | None) -> dict[str, Any]:
        return build_view(position, seat)

    def sample(self, position: SpaceShippedPosition, seat: Seat, dice: Dice) -> SpaceShippedPosition:
        return sample(position, dice)

    def greedy(self, position: SpaceShippedPosition, seat: Seat, moves: MoveList, dice: Dice) -> MoveNumber:
        return choose(position, self.book, self.appraisal, moves)

    def shortlist(self, position: SpaceShippedPosition, seat: Seat, moves: MoveList) -> MoveList:
        return shortlist(position, self.book, self.appraisal, moves)

    def slips(self, position: SpaceShippedPosition, seat: Seat, moves: MoveList) -> MoveList:
        return slips(position, self.book, self.appraisal, moves)

    def is_pointless(self, position: SpaceShippedPosition, seat: Seat, move: MoveNumber) -> bool:
        return is_trade(self.book.at(move))  # as it is not among the slips

    def clock(self, position: SpaceShippedPosition) -> i64:
        return position.turn

    def describe(self, position: SpaceShippedPosition, seat: Seat, features: Features) -> None:
        self.evaluation.describe(position, features)

    def resign(self, position: SpaceShippedPosition, seat: Seat) -> None:
        end(position, RESIGNED)
