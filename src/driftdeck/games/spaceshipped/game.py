# compiled
"""SpaceShipped's answers to the engine's questions."""

from typing import Any, Final, final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.events import Event
from driftdeck.engine.features import Features
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_MOVE, RESIGNED, Refusal, Rules
from driftdeck.games.spaceshipped.bot.evaluation import describe
from driftdeck.games.spaceshipped.bot.greedy import choose
from driftdeck.games.spaceshipped.bot.weights import WEIGHTS
from driftdeck.games.spaceshipped.bot.worth import Appraisal
from driftdeck.games.spaceshipped.knowledge import saving
from driftdeck.games.spaceshipped.knowledge.sampling import sample
from driftdeck.games.spaceshipped.knowledge.view import build_view
from driftdeck.games.spaceshipped.model.moves import MoveBook
from driftdeck.games.spaceshipped.model.pieces import Deck
from driftdeck.games.spaceshipped.model.position import Table, bare_table
from driftdeck.games.spaceshipped.rules.decisions import list_moves, play, why_not
from driftdeck.games.spaceshipped.rules.turn import set_up
from driftdeck.games.spaceshipped.rules.wealth_and_condition import end

SEARCH_ITERATIONS: Final = 100
SEARCH_TURNS: Final = 3


@final
class ShippedRules(Rules[Table]):
    def __init__(self, deck: Deck) -> None:
        book = MoveBook(deck)
        super().__init__(1, len(book.moves), SEARCH_ITERATIONS)
        self.search_turns = SEARCH_TURNS
        self.search_tree = True
        self.weights = WEIGHTS[""]
        self.deck = deck
        self.book = book
        self.layout = saving.layout(deck)
        self.appraisal = Appraisal(deck)

    def new(self, dice: Dice, setups: list[Any], log: list[Event] | None) -> Table:
        table = bare_table(self.deck, dice, self.deck.printed_backs)
        table.log = log
        set_up(table)
        return table

    def copy(self, position: Table) -> Table:
        return position.copy()

    def list_moves(self, position: Table, seat: i64, moves: MoveList) -> None:
        list_moves(position, self.book, moves)

    def why_not(self, position: Table, seat: i64, move: i64) -> Refusal | None:
        return why_not(position, self.book.at(move))

    def play(self, position: Table, seat: i64, move: i64) -> None:
        play(position, self.book.at(move))

    def notation(self, position: Table, seat: i64, move: i64) -> str:
        return self.book.at(move).notation

    def parse(self, position: Table, seat: i64, text: str) -> i64:
        return self.book.numbers.get(text, NO_MOVE)

    def scores(self, position: Table) -> list[int]:
        return [position.crystals_held()]

    def view(self, position: Table, seat: int | None) -> dict[str, Any]:
        return build_view(position, seat)

    def sample(self, position: Table, seat: i64, dice: Dice) -> Table:
        return sample(position, dice)

    def greedy(self, position: Table, seat: i64, moves: MoveList, dice: Dice) -> i64:
        return choose(position, self.book, self.appraisal, moves)

    def clock(self, position: Table) -> i64:
        return position.turn

    def describe(self, position: Table, seat: i64, features: Features) -> None:
        describe(position, self.appraisal, features)

    def save(self, position: Table) -> dict[str, Any]:
        return self.layout.save(position)

    def restore(self, data: object, dice: Dice) -> Table:
        return self.layout.restore(data, dice)

    def check(self, position: Table) -> None:
        saving.check(position)

    def resign(self, position: Table, seat: i64) -> None:
        end(position, RESIGNED)
