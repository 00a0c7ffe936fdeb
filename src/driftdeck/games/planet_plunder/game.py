# compiled
"""Planet Plunder's answers to the engine's questions."""

from functools import partial
from typing import Any, Final, final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.events import Event
from driftdeck.engine.features import Features, read_weights
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import Refusal, Seat
from driftdeck.engine.saving.declared_rules import DeclaredRules
from driftdeck.games.planet_plunder.bot.evaluation import describe
from driftdeck.games.planet_plunder.bot.greedy import choose
from driftdeck.games.planet_plunder.bot.instinct import Instinct, learned, weights_from
from driftdeck.games.planet_plunder.knowledge import saving
from driftdeck.games.planet_plunder.knowledge.sampling import sample
from driftdeck.games.planet_plunder.knowledge.tells import Tells
from driftdeck.games.planet_plunder.knowledge.view import build_view
from driftdeck.games.planet_plunder.model.deck import Deck
from driftdeck.games.planet_plunder.model.moves import ALLOW_MOVE, MoveBook
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, bare_position
from driftdeck.games.planet_plunder.rules.legal import list_moves, why_not
from driftdeck.games.planet_plunder.rules.plays import play
from driftdeck.games.planet_plunder.rules.turns import set_up

SEARCH_ITERATIONS: Final = 100
SEARCH_FAR: Final = 600
EXPERT_EFFORT: Final = 30
INSTINCT: Final = 0  # the only goal


@final
class PlanetPlunderRules(DeclaredRules[PlanetPlunderPosition]):
    def __init__(self, deck: Deck) -> None:
        book = MoveBook(deck)
        super().__init__(deck.players, book, partial(saving.layout, deck, book), saving.check, SEARCH_ITERATIONS)
        self.search_turns = deck.players
        self.search_far = SEARCH_FAR
        self.expert_effort = EXPERT_EFFORT
        self.search_goal = INSTINCT
        self.search_rivals_pursue = True
        self.instincts = weights_from(learned()["grids"])
        self.tells = Tells(learned()["tells"]["cards"], learned()["tells"]["secrets"])
        self.weights = read_weights("driftdeck.games.planet_plunder.bot")[""]
        self.pass_move = ALLOW_MOVE
        self.deck = deck
        self.book = book

    def new(self, dice: Dice, setups: list[Any], log: list[Event] | None) -> PlanetPlunderPosition:
        position = bare_position(self.deck, dice)
        position.log = log
        set_up(position)
        return position

    def copy(self, position: PlanetPlunderPosition) -> PlanetPlunderPosition:
        return position.copy()

    def list_moves(self, position: PlanetPlunderPosition, seat: Seat, moves: MoveList) -> None:
        list_moves(position, self.book, seat, moves)

    def why_not(self, position: PlanetPlunderPosition, seat: Seat, move: MoveNumber) -> Refusal | None:
        return why_not(position, seat, self.book.at(move))

    def play(self, position: PlanetPlunderPosition, seat: Seat, move: MoveNumber) -> None:
        play(position, seat, self.book.at(move))

    def scores(self, position: PlanetPlunderPosition) -> list[int]:
        return position.scores()

    def view(self, position: PlanetPlunderPosition, seat: int | None) -> dict[str, Any]:
        return build_view(position, seat)

    def sample(self, position: PlanetPlunderPosition, seat: Seat, dice: Dice) -> PlanetPlunderPosition:
        return sample(position, seat, dice, None)

    def imagine(self, position: PlanetPlunderPosition, seat: Seat, dice: Dice) -> PlanetPlunderPosition:
        return sample(position, seat, dice, self.tells)

    def greedy(self, position: PlanetPlunderPosition, seat: Seat, moves: MoveList, dice: Dice) -> MoveNumber:
        return choose(position, self.book, seat, moves, dice)

    def shortlist(self, position: PlanetPlunderPosition, seat: Seat, moves: MoveList) -> MoveList:
        return Instinct(self.instincts, self.book, position, seat).shortlist(moves)

    def slips(self, position: PlanetPlunderPosition, seat: Seat, moves: MoveList) -> MoveList:
        return moves

    def pursue(self, position: PlanetPlunderPosition, seat: Seat, goal: i64, moves: MoveList, dice: Dice) -> MoveNumber:
        return Instinct(self.instincts, self.book, position, seat).best(moves)

    def clock(self, position: PlanetPlunderPosition) -> i64:
        return position.round * self.players + position.turn

    def describe(self, position: PlanetPlunderPosition, seat: Seat, features: Features) -> None:
        describe(position, seat, features)
