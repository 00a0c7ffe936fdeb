"""Every game as a PettingZoo AEC environment."""

import random
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np

from driftdeck.adapters import common
from driftdeck.adapters.observing import Features, writer_for
from driftdeck.engine.dice import WORD_BITS, choose_seed
from driftdeck.engine.errors import BadInput, unknown
from driftdeck.engine.game import Game
from driftdeck.games import load

with common.needs_extra("PettingZoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]


def env(name: str, *, render_mode: str | None = None, setups: Sequence[Any] | None = None, **options: Any) -> AECEnv:
    """The agents are `player_0` and so on. Further keywords go to `driftdeck.load`."""
    return InOrder(GameEnv(load(name, **options), render_mode, setups))


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper, with short cuts for the usual case: its forwarding takes longer than a step does."""

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def step(self, action: Any) -> None:
        if self._has_reset and self.env.agents:
            self._has_updated = True
            self.env.step(action)
        else:
            super().step(action)

    def __str__(self) -> str:
        return str(self.env)


class GameEnv(AECEnv):  # type: ignore[misc]
    """`game_state` is the whole game, secrets included. An illegal action raises `IllegalMove` and changes nothing."""

    def __init__(self, game: Game, render_mode: str | None, setups: Sequence[Any] | None) -> None:
        super().__init__()
        self.game = game
        self.game_state = game.new(0, setups)  # refuses a bad set-up now, and not at the first reset
        self.features = Features(game)
        self.render_mode = common.check_render_mode(render_mode)
        self.metadata = {"name": game.name, "render_modes": common.RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(game.move_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(self.features.low, self.features.high),
                action_mask=spaces.Box(0, 1, (game.move_count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._writer = writer_for(self.features)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._setups = setups
        self._seeds = random.Random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals `game.new(seed)`. The seed also settles the deals of later resets that give none."""
        if seed is None:
            seed = self._seeds.getrandbits(WORD_BITS)
        else:
            self._seeds.seed(choose_seed(seed))
        self.game_state = self.game.new(seed, self._setups)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        """Only the selected agent's mask has any move in it."""
        state, seat, is_selected = self.game_state, self._seat(agent), agent == self.agent_selection
        mask = self._writer.mask(state, seat) if is_selected else np.zeros(self.game.move_count, np.int8)
        return {"observation": self._writer.observation(state, seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.game_state.apply(self._seat(agent), common.number_of(action))
        self._move_on()

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        return common.render(self.game_state, self._seat(self.agent_selection), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise BadInput(unknown("agent", agent, self.possible_agents))
        return self._seats[agent]

    def _move_on(self) -> None:
        result = self.game_state.result()
        if result is None:
            self.agent_selection = self.possible_agents[self.game_state.to_act()[0]]
        else:
            self.rewards = dict(zip(self.agents, common.rewards_of(result), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, not result.capped)
            self.truncations = dict.fromkeys(self.agents, result.capped)
            self.infos = {agent: {"result": result} for agent in self.agents}
        if self.render_mode == "human":
            self.render()
