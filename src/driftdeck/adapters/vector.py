"""Many games as one Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from driftdeck.adapters import common
from driftdeck.adapters.episodes import ILLEGAL, REWARD, REWARDS, SEAT, TERMINATED, TRUNCATED, first_outside
from driftdeck.adapters.layout import Observation, check_switches
from driftdeck.adapters.shards import Plan, Shard, Shards
from driftdeck.engine.dice import choose_seed
from driftdeck.engine.errors import BadInput, IllegalMove, quote, unknown, whole_number

MOST_ENVS = 16_384
MOST_CELLS = 100_000_000
MOST_WORKERS = 256

Info = dict[str, Any]
Flags = NDArray[np.bool_]


class BatchEnv(gymnasium.vector.VectorEnv[Observation, Any, Any]):
    """It plays the games that single environments would, and answers as `SyncVectorEnv` does for them."""

    _shards: Shard | Shards | None = None

    def __init__(self, plan: Plan, count: Any, workers: Any, mode: Any, copy: bool, render_mode: str | None) -> None:
        self.num_envs = _within(count, "num_envs", 1, min(MOST_ENVS, MOST_CELLS // plan.features.size))
        workers = _within(workers, "number of workers", 0, min(self.num_envs, MOST_WORKERS))
        check_switches(copy=copy)
        modes = [each.value for each in AutoresetMode]
        if not isinstance(mode, AutoresetMode) and mode not in modes:
            raise BadInput(unknown("autoreset_mode", str(mode), modes))
        self._mode = AutoresetMode(mode)
        self.metadata = {"render_modes": common.RENDER_MODES, "render_fps": 1, "autoreset_mode": self._mode}
        self.render_mode = common.check_render_mode(render_mode)
        episode = plan.episode()
        self.game, self.features = episode.state.game, plan.features
        self.single_observation_space = gymnasium.spaces.Box(self.features.low, self.features.high)
        self.single_action_space = gymnasium.spaces.Discrete(plan.move_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._plays_all = episode.plays_all
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._over: list[int] = []
        self._masks: NDArray[np.int8] | None = None  # None before a reset, and after a step that failed halfway
        self._shards = Shards(plan, self.num_envs, copy, workers) if workers else Shard(plan, self.num_envs, copy)

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Observation, Info]:
        """The seeds are `seed`, `seed + 1` and so on, or a list. `options["reset_mask"]` deals only some again."""
        shards, seeds = self._open(), self._seeds(seed)
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise BadInput(f"A reset_mask has {self.num_envs} booleans, not {quote(chosen)}.")
        if not chosen.all():
            self._dealt()
        super().reset(seed=seeds[0])
        self._masks = None
        shards.deal({row: seeds[row] for row in chosen.nonzero()[0].tolist()}, list(range(self.num_envs)))
        self._over = [row for row in self._over if not chosen[row]]
        shards.arrays.outcomes[:, REWARDS:] = 0  # a game that goes on has been paid
        return self._report(shards, {})

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        shards, numbers = self._open(), self._checked(actions)
        self._masks = None
        ended = shards.step(numbers)
        outcomes = shards.arrays.outcomes
        rewards = outcomes[:, REWARD].copy()
        terminated, truncated = outcomes[:, TERMINATED].astype(np.bool_), outcomes[:, TRUNCATED].astype(np.bool_)
        info = self._endings(ended)
        self._over = list(ended)
        if ended and self._mode is AutoresetMode.SAME_STEP:
            info = self._start_again(shards, info, terminated | truncated)
        observations, info = self._report(shards, info)
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        """A row of booleans for each game."""
        return self._dealt().astype(np.bool_)

    def render(self) -> Any:
        """Each table as its learner sees it."""
        texts = tuple(self._open().texts().values())
        if self.render_mode != "human":
            return texts
        print(*texts, sep="\n\n", end="\n\n")
        return None

    def close_extras(self, **_: Any) -> None:
        if self._shards is not None:
            self._shards.close()
        self._shards = None

    def _open(self) -> Shard | Shards:
        if self._shards is None:
            raise gymnasium.error.ClosedEnvironmentError("The batch is closed.")
        return self._shards

    def _dealt(self) -> NDArray[np.int8]:
        if self._masks is None:
            raise gymnasium.error.ResetNeeded("No games are in progress: call reset() first.")
        return self._masks

    def _seeds(self, seed: Any) -> list[int | None]:
        given = seed if isinstance(seed, Sequence) or np.ndim(seed) else None
        if given is None:
            given = [None if seed is None else whole_number(seed, "seed") + row for row in range(self.num_envs)]
        if len(given) != self.num_envs:
            raise BadInput(f"Give one seed, or one for each of the {self.num_envs} games, not {len(given)}.")
        seeds = [None if each is None else choose_seed(each) for each in given]
        if (lowest := min(each or 0 for each in seeds)) < 0:
            raise BadInput(f"A seed is 0 or more, not {lowest}.")
        return seeds

    def _checked(self, actions: Any) -> list[int]:
        """Whatever is refused here leaves every game as it was."""
        self._dealt()
        if self._over and self._mode is AutoresetMode.DISABLED:
            raise gymnasium.error.ResetNeeded(f"Game {self._over[0]} is over: reset it with a reset_mask.")
        try:
            given = np.asarray(actions)
        except ValueError:  # it is ragged
            given = np.asarray(actions, object)
        if given.dtype.kind not in "iu" or given.size != self.num_envs:
            raise IllegalMove(f"Give {self.num_envs} whole numbers, not {given.dtype} in the shape {given.shape}.")
        numbers: list[int] = given.ravel().tolist()
        for row in self._over:
            numbers[row] = 0
        count = self.game.move_count
        if (wrong := first_outside(numbers, count)) is not None:
            raise IllegalMove(f"Game {wrong} has no action {numbers[wrong]}: they run from 0 to {count - 1}.")
        return numbers

    def _endings(self, ended: dict[int, Any]) -> Info:
        info: Info = {}
        for row, ending in ended.items():
            key = "refusal" if isinstance(ending, str) else "result"
            if key not in info:
                info[key], info[f"_{key}"] = np.empty(self.num_envs, object), np.zeros(self.num_envs, np.bool_)
            info[key][row], info[f"_{key}"][row] = ending, True
        return info

    def _start_again(self, shards: Shard | Shards, info: Info, over: Flags) -> Info:
        last, rows = np.empty(self.num_envs, object), self._over
        for row in rows:
            last[row] = shards.arrays.observations[row].copy()
        final = info | self._standing(shards, shards.arrays.masks.copy(), over)
        shards.deal(dict.fromkeys(rows), rows)
        self._over = []
        return {"final_obs": last, "_final_obs": over, "final_info": final, "_final_info": over.copy()}

    def _standing(self, shards: Shard | Shards, masks: NDArray[np.int8], given: Flags) -> Info:
        outcomes = shards.arrays.outcomes
        seats, illegal = outcomes[:, SEAT].astype(np.int64), outcomes[:, ILLEGAL].astype(np.bool_)
        given = given.copy()
        info = {"seat": seats, "action_mask": masks, "illegal": illegal}
        info |= {"_seat": given, "_action_mask": given, "_illegal": given}
        return info | {"rewards": outcomes[:, REWARDS:].copy(), "_rewards": given} if self._plays_all else info

    def _report(self, shards: Shard | Shards, info: Info) -> tuple[Observation, Info]:
        observations, self._masks = shards.hand_over()
        if self.render_mode == "human":
            self.render()
        return observations, self._standing(shards, self._masks, self._everyone) | info


def _within(value: Any, what: str, least: int, most: int) -> int:
    number = whole_number(value, what)
    if not least <= number <= most:
        raise BadInput(f"The {what} runs from {least} to {most:,} here, so it cannot be {quote(number)}.")
    return number
