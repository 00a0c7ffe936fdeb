# compiled
"""Games that show which way to move the instinct's weights, by policy gradient. `scripts/bench instinct` plays them."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, has
from driftdeck.engine.dice import Dice
from driftdeck.engine.features import odds
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import Rules
from driftdeck.games.planet_plunder.bot.instinct import Instinct
from driftdeck.games.planet_plunder.model.moves import MoveBook
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition

RATING: Final = 100.0  # what a factor of e in a move's odds is
TRUST: Final = 0.7  # the share of each later turn's gain that a move is still credited with
HASTE: Final = 0.002  # what a turn costs, in wins, so that it does not learn to stall
GREEDY_ODDS: Final = 5  # one seat in this many is `greedy`, so that it does not count on rivals like itself


@final
class _Turn:
    """From one of a seat's turns to its next: its chance at the start, and how each weight bore on its choices."""

    def __init__(self, chance: float) -> None:
        self.chance = chance
        self.places = vec[i64]()
        self.pulls = vec[float]()


@final
class Practice:
    """`slopes` adds up over the games. `variety` is the reward, in wins, for the entropy of a choice."""

    def __init__(self, rules: Rules[PlanetPlunderPosition], book: MoveBook, weights: vec[i64], variety: float) -> None:
        self.slopes = vec[float]([0.0] * len(weights))
        self._rules, self._book, self._weights, self._variety = rules, book, weights, variety

    def play(self, dice: Dice) -> None:
        rules, moves = self._rules, MoveList()
        position = rules.new(dice, [], None)
        is_greedy = [dice.below(GREEDY_ODDS) == 0 for _ in position.players]
        turns = [[_Turn(1.0 / float(rules.players))] for _ in position.players]
        tick = rules.clock(position)
        while position.to_act:
            seat = first(position.to_act)
            moves.clear()
            rules.list_moves(position, seat, moves)
            if rules.clock(position) > tick and not is_greedy[seat]:
                turns[seat].append(_Turn(rules.estimate(position, seat)))
            tick = rules.clock(position)
            if is_greedy[seat] or moves.count == 1:
                rules.play(position, seat, rules.greedy(position, seat, moves, dice))
            else:
                instinct = Instinct(self._weights, self._book, position, seat)
                rules.play(position, seat, self._try(instinct, moves, dice, turns[seat][-1]))
        for seat in range(rules.players):
            later, gain = float(has(position.winners, seat) and not position.capped), 0.0
            for turn in reversed(turns[seat]):
                later, gain = turn.chance, later - turn.chance - HASTE + TRUST * gain
                for index in range(i64(len(turn.places))):
                    self.slopes[turn.places[index]] += gain * turn.pulls[index]

    def _try(self, instinct: Instinct, moves: MoveList, dice: Dice, turn: _Turn) -> MoveNumber:
        """Draws a move by the odds of its rating."""
        asked, ends, ratings = MoveList(), MoveList(), vec[float](capacity=moves.count)
        instinct.asked = asked
        for index in range(moves.count):
            ratings = append(ratings, float(instinct.rate(moves.at(index))) / RATING)
            ends.add(asked.count)
        best = max(ratings)
        shares = vec[float]([odds(rating - best) for rating in ratings])
        total = mean = 0.0
        chosen: i64 = 0
        for index in range(moves.count):
            total += shares[index]
            mean += shares[index] * ratings[index]
            if float(dice.below(1 << 30)) * total < shares[index] * float(1 << 30):
                chosen = index
        for index in range(moves.count):
            share = shares[index] / total
            for at in range(ends.at(index - 1) if index else i64(0), ends.at(index)):
                self.slopes[asked.at(at)] -= self._variety * share * (ratings[index] - mean / total)
                turn.places = append(turn.places, asked.at(at))
                turn.pulls = append(turn.pulls, (1.0 if index == chosen else 0.0) - share)
        return moves.at(chosen)
