# compiled
"""Space Bastards' answers to the engine's questions."""

from functools import partial
from typing import Any, Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.events import Event
from driftdeck.engine.features import Features, read_weights
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import NO_MOVE, Refusal, Seat
from driftdeck.engine.saving.declared_rules import DeclaredRules
from driftdeck.games.space_bastards.bot import planning, voyages
from driftdeck.games.space_bastards.bot.evaluation import describe
from driftdeck.games.space_bastards.bot.greedy import choose
from driftdeck.games.space_bastards.knowledge import saving
from driftdeck.games.space_bastards.knowledge.view import build_view
from driftdeck.games.space_bastards.model import phases
from driftdeck.games.space_bastards.model.moves import MoveBook
from driftdeck.games.space_bastards.model.pieces import Board
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition, bare_position
from driftdeck.games.space_bastards.rules.choosing import list_choices
from driftdeck.games.space_bastards.rules.legal import list_moves
from driftdeck.games.space_bastards.rules.refusals import why_not
from driftdeck.games.space_bastards.rules.rounds import play
from driftdeck.games.space_bastards.rules.setup import set_up

SEARCH_ITERATIONS: Final = 32
EXPERT_EFFORT: Final = 80  # enough for nested search
HEAD_START: Final = 0.01  # small, as a round holds little luck
PLAN_AHEAD: Final = 0  # the usual goal: `greedy`'s habits, but a Replacement sets up Diplomacy
SURPRISE_ODDS: Final = 5  # one sampled choice in this many is any legal one, and the rest are the greedy policy's


@final
class SpaceBastardsRules(DeclaredRules[SpaceBastardsPosition]):
    def __init__(self, board: Board) -> None:
        book = MoveBook(board)
        super().__init__(board.players, book, partial(saving.layout, board), saving.check, SEARCH_ITERATIONS)
        self.search_goal = PLAN_AHEAD
        self.search_head_start = HEAD_START
        self.search_rivals_pursue = True
        self.expert_effort = EXPERT_EFFORT
        self.search_turns = 1
        self.weights = read_weights("driftdeck.games.space_bastards.bot")[""]
        self.board = board
        self.book = book

    def new(self, dice: Dice, setups: list[Any], log: list[Event] | None) -> SpaceBastardsPosition:
        position = bare_position(self.board, dice)
        position.log = log
        set_up(position)
        if self.board.quick_start:
            moves = MoveList()
            while position.round == 0:
                seat = first(position.to_act)
                moves.clear()
                self.list_moves(position, seat, moves)
                self.play(position, seat, self.greedy(position, seat, moves, dice))
        return position

    def copy(self, position: SpaceBastardsPosition) -> SpaceBastardsPosition:
        return position.copy()

    def list_moves(self, position: SpaceBastardsPosition, seat: Seat, moves: MoveList) -> None:
        list_moves(position, self.book, seat, moves)

    def why_not(self, position: SpaceBastardsPosition, seat: Seat, move: MoveNumber) -> Refusal | None:
        return why_not(position, seat, self.book.at(move))

    def play(self, position: SpaceBastardsPosition, seat: Seat, move: MoveNumber) -> None:
        play(position, seat, self.book.at(move))

    def scores(self, position: SpaceBastardsPosition) -> list[int]:
        return position.scores()

    def view(self, position: SpaceBastardsPosition, seat: int | None) -> dict[str, Any]:
        return build_view(position, self.book, seat)

    def sample(self, position: SpaceBastardsPosition, seat: Seat, dice: Dice) -> SpaceBastardsPosition:
        """Only the dice and the rivals' sealed choices are hidden (SB-4)."""
        world = position.copy()
        world.dice = dice
        if world.phase == phases.CHOOSING and world.to_act:
            for rival in world.players:
                if rival.seat != seat and not has(world.to_act, rival.seat):
                    rival.chosen = self._guess_choice(world, rival.seat, dice)
        return world

    def imagine(self, position: SpaceBastardsPosition, seat: Seat, dice: Dice) -> SpaceBastardsPosition:
        """Every rival chooses here, sealed or not, once for all the plans that meet this world."""
        world = position.copy()
        world.dice = dice
        if world.phase == phases.CHOOSING:
            world.to_act = only(seat)
            for rival in world.players:
                if rival.seat != seat:
                    rival.chosen = planning.likely_cards(world, self.book, rival.seat, dice)
        return world

    def greedy(self, position: SpaceBastardsPosition, seat: Seat, moves: MoveList, dice: Dice) -> MoveNumber:
        return choose(position, self.book, seat, moves, dice)

    def shortlist(self, position: SpaceBastardsPosition, seat: Seat, moves: MoveList) -> MoveList:
        return planning.shortlist(position, self.book, seat, moves)

    def slips(self, position: SpaceBastardsPosition, seat: Seat, moves: MoveList) -> MoveList:
        return moves

    def needs_follow_up(self, position: SpaceBastardsPosition) -> bool:
        return position.phase == phases.CHOOSING

    def goals(self, position: SpaceBastardsPosition, seat: Seat) -> list[int]:
        return voyages.voyages(position, seat)

    def pursue(self, position: SpaceBastardsPosition, seat: Seat, goal: i64, moves: MoveList, dice: Dice) -> MoveNumber:
        if goal != PLAN_AHEAD and (move := voyages.sail(position, self.book, seat, goal, moves)) != NO_MOVE:
            return move
        if planning.is_replacing(position):
            return planning.replacement(position, self.book, seat, moves)
        return choose(position, self.book, seat, moves, dice)

    def clock(self, position: SpaceBastardsPosition) -> i64:
        """The set-up's placing counts as a round, and so does its stationing."""
        return position.round + i64(position.round > 0 or position.phase == phases.STATIONING)

    def describe(self, position: SpaceBastardsPosition, seat: Seat, features: Features) -> None:
        describe(position, seat, features)

    def _guess_choice(self, world: SpaceBastardsPosition, seat: Seat, dice: Dice) -> i64:
        moves = MoveList()
        list_choices(world, self.book, seat, moves)
        if dice.below(SURPRISE_ODDS) == 0:
            return self.book.at(moves.at(dice.below(moves.count))).cards
        return self.book.at(self.greedy(world, seat, moves, dice)).cards
