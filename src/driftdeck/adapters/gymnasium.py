"""One seat of any game, against bots, as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any, Protocol, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from driftdeck.adapters import common
from driftdeck.adapters.observing import Features, Observation
from driftdeck.bots import bot
from driftdeck.engine.errors import BadInput, IllegalMove, quote, whole_number
from driftdeck.engine.game import Game, Seen, checked_seat
from driftdeck.engine.presenter import counted
from driftdeck.games import load

with common.needs_extra("Gymnasium"):
    import gymnasium
    from gymnasium.envs.registration import EnvSpec

__all__ = ["env"]

MOST_DEALS = 100

Info = dict[str, Any]


class Chooser(Protocol):
    def choose(self, seen: Seen, /) -> SupportsIndex: ...


Opponent = str | Chooser


def env(
    name: str,
    opponents: Opponent | Sequence[Opponent] = "greedy",
    *,
    seat: SupportsIndex | None = None,
    render_mode: str | None = None,
    setups: Sequence[Any] | None = None,
    **options: Any,
) -> "SeatEnv":
    """`opponents` is a bot's spec or anything with `choose(seen)`, or a list with one for each rival in seat order.

    With no `seat`, each episode draws one. Further keywords go to `driftdeck.load`.
    """
    game = load(name, **options)
    made = SeatEnv(game, opponents, seat, render_mode, setups)
    options["rules_version"] = game.rules_version
    given = {"name": name, "opponents": opponents, "seat": seat, "render_mode": render_mode, "setups": setups}
    made.spec = EnvSpec(f"driftdeck/{name}", f"{__name__}:env", kwargs=given | options)
    return made


class SeatEnv(gymnasium.Env[Observation, Any]):
    """`game_state` is the whole game, secrets included. An illegal action ends the episode as a loss."""

    metadata = {"render_modes": common.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: Game,
        opponents: Opponent | Sequence[Opponent],
        seat: SupportsIndex | None,
        render_mode: str | None,
        setups: Sequence[Any] | None,
    ) -> None:
        self.game = game
        self.game_state = game.new(0, setups)  # refuses a bad set-up now, and not at the first reset
        self.seat = 0 if seat is None else int(checked_seat(self.game_state, seat))
        self.features = Features(game)
        self.render_mode = common.check_render_mode(render_mode)
        self.observation_space = gymnasium.spaces.Box(self.features.low, self.features.high)
        self.action_space = gymnasium.spaces.Discrete(game.move_count)
        self._opponents = _check_opponents(opponents, game.players - 1)
        self._draws_seat = seat is None
        self._setups = setups
        self._bots: dict[int, Chooser] = {}
        self._playing = False

    def reset(self, *, seed: SupportsIndex | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Deals `game.new(seed)`, and plays up to the seat's first decision. If it gets none, deals again."""
        deal = None if seed is None else whole_number(seed, "seed")
        super().reset(seed=deal)
        self._playing = False
        for _ in range(MOST_DEALS):
            self._deal(self._next_seed() if deal is None else deal)
            self._let_bots_play()
            if self.game_state.to_act():
                self._playing = True
                return self._report()
            deal = None
        raise BadInput(f"{MOST_DEALS} games in a row ended before seat {self.seat} had anything to decide.")

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No episode is in progress: call reset() first.")
        move = common.number_of(action)
        try:
            self.game_state.apply(self.seat, move)
        except IllegalMove as error:
            if not 0 <= move < self.game.move_count:  # no action at all, so the fault is the program's
                raise
            self._playing = False
            observation, info = self._report()
            return observation, common.LOSS, True, False, info | {"illegal": True, "refusal": str(error)}
        self._let_bots_play()
        result = self.game_state.result()
        self._playing = result is None
        observation, info = self._report()
        if result is None:
            return observation, 0.0, False, False, info
        reward = common.rewards_of(result)[self.seat]
        return observation, reward, not result.capped, result.capped, info | {"result": result}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. All True between episodes, when a vector env asks for one and ignores it."""
        return self._mask().view(np.bool_)

    def render(self) -> Any:
        """The table as the seat sees it."""
        return common.render(self.game_state, self.seat, self.render_mode)

    def _next_seed(self) -> int:
        return int(self.np_random.integers(1 << 64, dtype=np.uint64))

    def _deal(self, seed: int) -> None:
        self.game_state = self.game.new(seed, self._setups)
        if self._draws_seat:
            self.seat = int(self.np_random.integers(self.game.players))
        rivals = [seat for seat in range(self.game.players) if seat != self.seat]
        self._bots = {
            seat: bot(each, self._next_seed()) if isinstance(each, str) else each
            for seat, each in zip(rivals, self._opponents, strict=True)
        }

    def _let_bots_play(self) -> None:
        state = self.game_state
        while (seats := state.to_act()) and seats[0] != self.seat:
            state.apply(seats[0], common.number_of(self._bots[seats[0]].choose(state.seen_by(seats[0]))))

    def _mask(self) -> common.Mask:
        count = self.game.move_count
        return common.mask_of(self.game_state.legal(self.seat), count) if self._playing else np.ones(count, np.int8)

    def _report(self) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        info = {"seat": self.seat, "action_mask": self._mask(), "illegal": False}
        return self.features.encode(self.game_state.view(self.seat)), info


def _check_opponents(opponents: Opponent | Sequence[Opponent], rivals: int) -> list[Opponent]:
    is_list = isinstance(opponents, list | tuple)
    given: list[Any] = list(opponents) if isinstance(opponents, list | tuple) else [opponents]
    for each in given:
        if isinstance(each, str):
            bot(each, 0)
        elif not callable(getattr(each, "choose", None)):
            raise BadInput(f"An opponent is a bot's name or has a method choose(seen). {quote(each)} is neither.")
    if is_list and len(given) != rivals:
        raise BadInput(f"This game has {counted(rivals, 'opponent')}, and the list has {len(given)}.")
    return given if is_list else given * rivals
