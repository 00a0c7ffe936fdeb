"""One seat of any game, against bots, as a Gymnasium environment or a batch of them. Importing it registers the ids."""

import re
from collections.abc import Sequence
from functools import partial
from numbers import Real
from typing import Any, Protocol, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from driftdeck.adapters import common
from driftdeck.adapters.episodes import DRAWN, Episode
from driftdeck.adapters.layout import Observation, check_switches
from driftdeck.adapters.observing import Features, writer_for
from driftdeck.adapters.shards import Plan
from driftdeck.bots import bot
from driftdeck.engine.errors import BadInput, quote, whole_number
from driftdeck.engine.game import Seen, State, checked_seat
from driftdeck.engine.presenter import counted
from driftdeck.games import find_box, game_names, load

with common.needs_extra("Gymnasium"):
    import gymnasium
    from gymnasium.envs.registration import EnvSpec

from driftdeck.adapters.vector import BatchEnv, Info

__all__ = ["env"]

# What a registered id gives, for good: a change to the observation is a new keyword, which these leave off.
FOR_LEARNING = {"observer_first": True, "scaled": True, "planes": True, "play_forced": True}
MOST_SHAPING = 1_000_000


class Chooser(Protocol):
    def choose(self, seen: Seen, /) -> SupportsIndex: ...


Opponents = str | Chooser | Sequence[str | Chooser] | None


def env(name: str, opponents: Opponents = "greedy", *, render_mode: str | None = None, **keywords: Any) -> "SeatEnv":
    """`opponents` is a bot's spec or anything with `choose(seen)`, or a list with one for each rival in seat order.

    With None, the learner plays every seat. The keywords are `seat`, `setups`, `shaping`, `observer_first`, `scaled`,
    `planes` and `play_forced`. Any others go to `driftdeck.load`.
    """
    made = SeatEnv(_plan(name, opponents, **keywords), render_mode)
    given = {"name": name, "opponents": opponents, "render_mode": render_mode} | keywords
    given["rules_version"] = made.game.rules_version
    made.spec = EnvSpec(f"driftdeck/{name}", f"{__name__}:env", kwargs=given)
    return made


def _batch(
    name: str,
    opponents: Opponents = "greedy",
    *,
    num_envs: SupportsIndex,
    workers: SupportsIndex = 0,
    autoreset_mode: gymnasium.vector.AutoresetMode | str = gymnasium.vector.AutoresetMode.NEXT_STEP,
    copy: bool = True,
    render_mode: str | None = None,
    **keywords: Any,
) -> BatchEnv:
    return BatchEnv(_plan(name, opponents, **keywords), num_envs, workers, autoreset_mode, copy, render_mode)


def _plan(
    name: str,
    opponents: Opponents,
    *,
    seat: SupportsIndex | None = None,
    setups: Sequence[Any] | None = None,
    observer_first: bool = False,
    scaled: bool = False,
    planes: bool = False,
    play_forced: bool = False,
    shaping: float = 0.0,
    **options: Any,
) -> Plan:
    game = load(name, **options)
    state = game.new(0, setups)  # refuses a bad set-up now, and not at the first reset
    check_switches(play_forced=play_forced)
    if not isinstance(shaping, Real) or not -MOST_SHAPING <= shaping <= MOST_SHAPING:
        raise BadInput(f"shaping is the reward for one point of score, at most {MOST_SHAPING:,}, not {quote(shaping)}.")
    if opponents is None and seat is not None:
        raise BadInput("With no opponents the learner plays every seat, so it cannot be given one.")
    episode = partial(
        Episode,
        state,
        [None] * game.players if setups is None else list(setups),
        None if opponents is None else _check_opponents(opponents, game.players - 1),
        DRAWN if seat is None else checked_seat(state, seat),
        bool(play_forced),
        float(shaping),
    )
    features = Features(game, observer_first=observer_first, scaled=scaled, planes=planes)
    return Plan(episode, features, game.players, game.move_count)


class SeatEnv(gymnasium.Env[Observation, Any]):
    """`game_state` is the whole game, secrets included. An illegal action ends the episode as a loss."""

    metadata = {"render_modes": common.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(self, plan: Plan, render_mode: str | None) -> None:
        self._episode, self._writer = plan.episode(), writer_for(plan.features)
        self.game = self._episode.state.game
        self.features = plan.features
        self.render_mode = common.check_render_mode(render_mode)
        self.observation_space = gymnasium.spaces.Box(self.features.low, self.features.high)
        self.action_space = gymnasium.spaces.Discrete(plan.move_count)

    @property
    def game_state(self) -> State:
        return self._episode.state

    @game_state.setter
    def game_state(self, state: State) -> None:
        self._episode.state = state

    @property
    def seat(self) -> int:
        return self._episode.seat

    @seat.setter
    def seat(self, seat: SupportsIndex) -> None:
        self._episode.seat = checked_seat(self.game_state, seat)

    def reset(self, *, seed: SupportsIndex | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Deals `game.new(seed)`, and plays up to the seat's first decision. If it gets none, deals again."""
        deal = None if seed is None else whole_number(seed, "seed")
        super().reset(seed=deal)
        self._episode.deal(self.np_random, deal)
        return self._report()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        episode = self._episode
        if not episode.playing:
            raise gymnasium.error.ResetNeeded("No episode is in progress: call reset() first.")
        episode.step(self._writer.move(episode.seat, action if type(action) is int else common.number_of(action)))
        observation, info = self._report()
        if episode.playing:
            return observation, episode.reward, False, False, info
        info |= {"illegal": True, "refusal": episode.refusal} if episode.refusal else {"result": episode.result}
        return observation, episode.reward, not episode.is_truncated(), episode.is_truncated(), info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. All True between episodes, when a vector env asks for one and ignores it."""
        if not self._episode.playing:
            return np.ones(self.game.move_count, np.bool_)
        return self._writer.mask(self.game_state, self.seat).view(np.bool_)

    def render(self) -> Any:
        """The table as the seat sees it."""
        return common.render(self.game_state, self.seat, self.render_mode)

    def _report(self) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        episode, writer = self._episode, self._writer
        state, seat = episode.state, episode.seat
        mask = writer.mask(state, seat) if episode.playing else np.ones(self.game.move_count, np.int8)
        info = {"seat": seat, "action_mask": mask, "illegal": False}
        if episode.plays_all:
            info["rewards"] = np.array(episode.rewards or [0.0] * self.game.players)
        return writer.observation(state, seat), info


def _check_opponents(opponents: Opponents, rivals: int) -> list[Any]:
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


def _register() -> None:
    for name in game_names():
        box = find_box(name)
        title, plain = (re.sub(r"[\W_]", "", words) for words in (box.title, name.title()))
        for version in box.versions:
            gymnasium.register(
                f"driftdeck/{title if title.lower() == plain.lower() else plain}-v{version}",
                f"{__name__}:env",
                vector_entry_point=f"{__name__}:_batch",
                kwargs={"name": name, "rules_version": version, **FOR_LEARNING},
            )


_register()
