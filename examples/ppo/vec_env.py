"""Any Driftdeck batch as the `VecEnv` that Stable-Baselines3 and sb3-contrib's MaskablePPO want."""

import gymnasium
from stable_baselines3.common.vec_env import VecEnv

import driftdeck.adapters.gymnasium  # noqa: F401 (registers the ids)


class DriftdeckVecEnv(VecEnv):
    """Takes what `gymnasium.make_vec` does. At a game's end, its info has `won`: the learner's share of the win."""

    def __init__(self, env_id, num_envs, **keywords):
        # Stable-Baselines3 expects a game that ends to be dealt again within the same step.
        self.batch = gymnasium.make_vec(env_id, num_envs, autoreset_mode="SameStep", **keywords)
        super().__init__(num_envs, self.batch.single_observation_space, self.batch.single_action_space)

    def reset(self):
        observations, _ = self.batch.reset(seed=self._seeds)
        self._reset_seeds()
        return observations

    def step_async(self, actions):
        self._actions = actions

    def step_wait(self):
        observations, rewards, terminated, truncated, info = self.batch.step(self._actions)
        # A capped game has paid its result, so it is no `TimeLimit.truncated`, to which a value would be added.
        over, infos = terminated | truncated, [{} for _ in range(self.num_envs)]
        for row in over.nonzero()[0]:
            final = info["final_info"]
            winners = [] if final["illegal"][row] else final["result"][row].winners
            won = 1 / len(winners) if final["seat"][row] in winners else 0
            infos[row] = {"terminal_observation": info["final_obs"][row], "won": won}
        return observations, rewards, over, infos

    def has_attr(self, attr_name):
        """MaskablePPO asks for `action_masks`."""
        return hasattr(self.batch, attr_name)

    def env_method(self, method_name, *args, indices=None, **keywords):
        """For the batch's methods that answer with a row for each game, as `action_masks` does."""
        return getattr(self.batch, method_name)(*args, **keywords)[list(self._get_indices(indices))]

    def get_attr(self, attr_name, indices=None):
        return [getattr(self.batch, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name, value, indices=None):
        setattr(self.batch, attr_name, value)

    def env_is_wrapped(self, wrapper_class, indices=None):
        return [False for _ in self._get_indices(indices)]

    def close(self):
        self.batch.close()
