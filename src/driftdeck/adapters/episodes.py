# compiled
"""Games played up to a learner's decisions. A single environment is one `Episode`, and a batch is a list of them."""

from typing import Any, Final, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u64

from driftdeck.adapters.common import LOSS, number_of, rewards_of
from driftdeck.adapters.writing import Writer, array_of
from driftdeck.bots import bot_for
from driftdeck.bots.simple import Bot, decide, reseed
from driftdeck.engine.bits import first
from driftdeck.engine.dice import Dice, dice_from_word, seeded_dice
from driftdeck.engine.errors import BadInput
from driftdeck.engine.events import Result
from driftdeck.engine.game import Game, State, legal_moves, play_legal, position_in, refusal_of, rules_of

MOST_DEALS: Final = 100
DRAWN: Final = -1

# The columns of a batch's outcomes. Every seat's reward follows.
SEAT: Final = 0
TERMINATED: Final = 1
TRUNCATED: Final = 2
ILLEGAL: Final = 3
REWARD: Final = 4
REWARDS: Final = 5


@final
@mypyc_attr(serializable=True)
class Episode:
    """With no `opponents`, the learner plays every seat. `reward` is for the seat that moved, and `rewards` for all.

    An illegal move ends it as a loss, and `refusal` says why.
    """

    def __init__(
        self, state: State, setups: list[Any], opponents: list[Any] | None, seat: i64, play_forced: bool, shaping: float
    ) -> None:
        game: Game = state.game
        self.state = state
        self.seat: i64 = i64(0) if seat == DRAWN else seat
        self.plays_all = opponents is None
        self.playing = False
        self.result: Result | None = None
        self.refusal = ""
        self.reward = 0.0
        self.rewards: list[float] = []  # empty while all are 0
        self._setups = setups
        self._opponents = opponents or []
        self._bots: list[Bot | None] = [
            bot_for(game, each) if isinstance(each, str) else None for each in self._opponents
        ]
        self._draws_seat = seat == DRAWN and len(self._opponents) > 0
        self._play_forced = play_forced
        self._shaping = shaping
        self._scores: list[int] = []

    def deal(self, chance: Any, seed: int | None) -> None:
        """`chance` is a NumPy generator, which gives the seat, the bots' seeds, and the deal if there is no `seed`."""
        rules = rules_of(self.state)
        self.playing, self.result, self.refusal, self.reward, self.rewards = False, None, "", 0.0, []
        for attempt in range(MOST_DEALS):
            dice = _next_dice(chance) if seed is None or attempt else seeded_dice(seed)
            self.state = State(self.state.game, rules, rules.new(dice, self._setups, None))
            if self._draws_seat:
                self.seat = int(chance.integers(rules.players))
            for bot in self._bots:
                if bot is not None:
                    reseed(bot, _next_dice(chance))
            self._play_on()
            if self.playing:
                self._scores = rules.scores(position_in(self.state)) if self._shaping else []
                return
        raise BadInput(f"{MOST_DEALS} games in a row ended before seat {self.seat} had anything to decide.")

    def step(self, move: i64) -> None:
        state, mover = self.state, self.seat
        self.playing = False  # as it stays, if an opponent raises
        if not legal_moves(state, mover).holds(move):
            self.refusal = str(refusal_of(state, mover, move))
            self.reward, self.rewards = LOSS, [LOSS if seat == mover else 0.0 for seat in range(state.game.players)]
            return
        play_legal(state, mover, move)
        self._play_on()
        if self.playing and not self._shaping:
            return
        self.result = state.result()
        self.rewards = [0.0] * state.game.players if self.result is None else rewards_of(self.result)
        if self._shaping:
            before, self._scores = self._scores, rules_of(state).scores(position_in(state))
            for seat, score in enumerate(self._scores):
                self.rewards[seat] += self._shaping * (score - before[seat])
        self.reward = self.rewards[mover]

    def is_truncated(self) -> bool:
        return position_in(self.state).capped

    def _play_on(self) -> None:
        state = self.state
        rules, position = rules_of(state), position_in(state)
        while position.to_act:
            seat = first(position.to_act)
            moves = legal_moves(state, seat)
            if seat == self.seat or self.plays_all:
                if moves.count > 1 or not self._play_forced:
                    self.seat, self.playing = seat, True
                    return
                play_legal(state, seat, moves.at(0))
                continue
            rival = seat - i64(seat > self.seat)
            bot = self._bots[rival]
            if bot is None:
                state.apply(seat, number_of(self._opponents[rival].choose(state.seen_by(seat))))
            else:
                play_legal(state, seat, decide(bot, rules, position, seat, moves))


@final
class Batch:
    """It writes a row for each episode into the `Arrays` that it is given."""

    def __init__(self, episodes: list[Episode], writer: Writer, chances: list[Any] | None = None) -> None:
        self.episodes = episodes
        self._writer = writer
        self._chances: list[Any] = chances or [None] * len(episodes)
        self._width: i64 = REWARDS + episodes[0].state.game.players
        self._outcomes = vec[float]([0.0] * int(self._width * len(episodes)))
        self._table: Any = array_of(self._outcomes).reshape(len(episodes), -1)  # the same memory

    def deal(self, arrays: Any, seeds: dict[int, int | None], shown: list[int]) -> None:
        self._writer.forget()
        for row, seed in seeds.items():
            if seed is not None or self._chances[row] is None:
                self._chances[row] = np.random.default_rng(seed)
            self.episodes[row].deal(self._chances[row], seed)
        arrays.observations[shown] = arrays.masks[shown] = 0
        for row in shown:
            self._write(row)
        self._pour(arrays, [row for row in shown if not self.episodes[row].playing])

    def step(self, arrays: Any, actions: list[int]) -> dict[int, Result | str | None]:
        """The arrays are 0. A game that was over is dealt again. Gives the result or refusal of each that ends."""
        ended: dict[int, Result | str | None] = {}
        for row in range(i64(len(actions))):
            episode = self.episodes[row]
            if episode.playing:
                episode.step(self._writer.move(episode.seat, actions[row]))
            else:
                episode.deal(self._chances[row], None)
            if not episode.playing:
                ended[row] = episode.refusal or episode.result
            self._write(row)
        self._pour(arrays, list(ended))
        return ended

    def _write(self, row: i64) -> None:
        episode, outcomes, start = self.episodes[row], self._outcomes, row * self._width
        self._writer.observe(episode.state, episode.seat, row)
        if episode.playing:
            self._writer.offer(episode.state, episode.seat, row)
        outcomes[start + SEAT] = float(episode.seat)
        outcomes[start + TERMINATED] = 0.0 if episode.playing or episode.is_truncated() else 1.0
        outcomes[start + TRUNCATED] = 1.0 if episode.is_truncated() else 0.0
        outcomes[start + ILLEGAL] = 1.0 if episode.refusal else 0.0
        outcomes[start + REWARD] = episode.reward
        if episode.plays_all:
            for seat in range(self._width - REWARDS):
                outcomes[start + REWARDS + seat] = episode.rewards[seat] if episode.rewards else 0.0

    def _pour(self, arrays: Any, over: list[int]) -> None:
        self._writer.pour_observations(arrays.observations.ravel())
        self._writer.pour_masks(arrays.masks.ravel())
        for row in over:
            arrays.masks[row].fill(1)
        arrays.outcomes[...] = self._table

    def __reduce__(self) -> tuple[Any, ...]:
        return Batch, (self.episodes, self._writer, self._chances)


def first_outside(numbers: list[int], count: int) -> int | None:
    """The place of the first number that is not from 0 to `count - 1`."""
    for place, number in enumerate(numbers):
        if not 0 <= number < count:
            return place
    return None


def _next_dice(chance: Any) -> Dice:
    word: int = chance.bit_generator.random_raw()
    return dice_from_word(u64(word))
