"""Plays out the games that a game's `Giving` deals. The bots are `greedy`."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from driftdeck.bots.playouts import Plan, Playouts
from driftdeck.engine.bits import first, has, size
from driftdeck.engine.dice import Dice, combine, dice_from_word, seed_word
from driftdeck.engine.errors import BadInput, Stopped
from driftdeck.engine.giving import Gift, Giving
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import GameParts
from driftdeck.engine.rules import ENDLESS, NO_GOAL, Position, Rules
from driftdeck.lab.running.batch import game_seed
from driftdeck.lab.running.run import Run

Arm = tuple[str, Gift | None]  # a group, and what is given in place of its typical thing

DEALS_A_BLOCK = 4  # so that a worker's time goes on games, and not on setting the rules up


def giving_of(parts: GameParts, command: str, rules: Rules[Position] | None = None) -> Giving[Any]:
    part = parts.box.part("giving")
    if part is None:
        raise BadInput(
            f"{parts.box.title} has no {command}, since it does not say what can be given to a player. "
            "To see what a change does, use compare."
        )
    giving: Giving[Any] = part.giving(rules or parts.rules, parts.content)
    return giving


class Dealer:
    """It has rules of its own, whose playouts run to the end of the game."""

    def __init__(self, run: Run) -> None:
        parts = run.parts
        self._run, self._moves = run, MoveList()
        self._rules = parts.box.rules(parts.players, parts.content, parts.options)
        self._rules.search_turns = self._rules.search_horizon = ENDLESS
        self.giving = giving_of(parts, "audit", self._rules)

    def play(self, number: int, deal: Callable[[Dice, Dice], Position], about: str) -> Position:
        seed = game_seed(seed_word(self._run.seed), number)
        rules, moves, lot = self._rules, self._moves, dice_from_word(combine(seed, 0))
        try:
            position = deal(dice_from_word(seed), lot)
            if position.to_act:
                seat = first(position.to_act)
                moves.clear()
                rules.list_moves(position, seat, moves)
                playouts = Playouts(rules, position, seat, moves, combine(seed, 1))
                playouts.play(position, 0, Plan(rules.greedy(position, seat, moves, lot), NO_GOAL), None)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise Stopped(f"Game {number} of seed {self._run.seed}, {about}, raised {cause}") from error
        return position


def share_of(position: Position, seat: int) -> float:
    return 1 / size(position.winners) if has(position.winners, seat) else 0.0


def play_arms(arms: Sequence[Arm], run: Run, blocks: range) -> tuple[int, list[list[float]]]:
    """The first deal's number, and for each deal, the given seat's share of the win in each arm. Seats take turns."""
    dealer, rows = Dealer(run), []
    for number in range(blocks.start * DEALS_A_BLOCK, blocks.stop * DEALS_A_BLOCK):
        seat, row = number % run.game.players, []
        for group, gift in arms:
            deal = partial(dealer.giving.deal, seat=seat, group=group, gift=gift)
            row.append(share_of(dealer.play(number, deal, f"with {gift.name if gift else 'nothing'} given"), seat))
        rows.append(row)
    return blocks.start * DEALS_A_BLOCK, rows


def play_duels(run: Run, rounds: range) -> list[tuple[int, float, bool]]:
    """In a round each pair of sides plays twice, changing seats.

    For each game: its pair's place in `combinations`, the first side's share of the win, and whether it was capped.
    """
    dealer, games = Dealer(run), []
    sides = dealer.giving.sides
    pairs = list(combinations(range(len(sides)), 2))
    for number in range(2 * len(pairs) * rounds.start, 2 * len(pairs) * rounds.stop):
        pair, seat = number // 2 % len(pairs), number % 2
        one, other = pairs[pair][:: -1 if seat else 1]
        deal = partial(dealer.giving.duel, first=one, second=other)
        position = dealer.play(number, deal, f"{sides[one]} against {sides[other]}")
        games.append((pair, share_of(position, seat) if position.winners else 0.5, position.capped))
    return games
