"""Trains a Planet Plunder policy against three `greedy` bots with MaskablePPO, on one core.

It writes the bot's weights.npz, and the learning curve as curve.csv and curve.svg.
"""

import argparse
import time
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import torch
from plunder_ppo import WEIGHTS
from plunder_ppo.inputs import Inputs
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.utils import ConstantSchedule
from torch import nn
from vec_env import DriftdeckVecEnv

ID = "driftdeck/PlanetPlunder-v1"
HERE = Path(__file__).parent
WIDTH = 64
STAGES = 10  # the learning rate and the entropy coefficient fall after each, and the policy is tested


class Policy(MaskableActorCriticPolicy):
    """Scores only the legal actions, which are a few of the 896. The value network is MaskablePPO's own."""

    def __init__(self, *args, inputs, **keywords):
        self.inputs = inputs
        super().__init__(*args, net_arch={"pi": [], "vf": [WIDTH, WIDTH]}, activation_fn=nn.ReLU, **keywords)

    def _build(self, lr_schedule):
        super()._build(lr_schedule)
        layers = nn.Linear(self.inputs.size, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1)
        self.action_net = nn.Sequential(*layers)
        self.optimizer = self.optimizer_class(self.parameters(), lr=lr_schedule(1), **self.optimizer_kwargs)

    def forward(self, obs, deterministic=False, action_masks=None):
        rows, legal, logs = self._log_odds(obs, action_masks)
        noise = 0 if deterministic else -torch.empty_like(logs).exponential_().log()
        drawn = torch.full(action_masks.shape, -torch.inf).index_put_((rows, legal), logs + noise)
        actions = torch.from_numpy(drawn.numpy().argmax(axis=1))
        return actions, self.predict_values(obs), logs[legal == actions[rows]]

    def evaluate_actions(self, obs, actions, action_masks=None):
        rows, legal, logs = self._log_odds(obs, action_masks)
        entropy = torch.zeros(len(obs)).index_add(0, rows, -logs * logs.exp())
        return self.predict_values(obs), logs[legal == actions[rows]], entropy

    def _predict(self, observation, deterministic=False, action_masks=None):
        return self(observation, deterministic, np.atleast_2d(action_masks))[0]

    def _log_odds(self, obs, masks):
        """For every legal action of the batch: its row, its number, and the log of its probability."""
        rows, legal = np.divmod(np.flatnonzero(np.asarray(masks) != 0), masks.shape[1])
        scores = self.action_net(torch.from_numpy(self.inputs.of(obs.numpy(), rows, legal)))[:, 0]
        rows, legal = torch.from_numpy(rows), torch.from_numpy(legal)
        scores = scores - torch.full([len(obs)], -torch.inf).scatter_reduce(0, rows, scores.detach(), "amax")[rows]
        return rows, legal, scores - torch.zeros(len(obs)).index_add(0, rows, scores.exp()).log()[rows]


def win_rate(model, seed):
    """Of the policy's best actions, in about 2,000 fresh games."""
    envs, wins = DriftdeckVecEnv(ID, 128, opponents="greedy"), []
    envs.seed(seed)
    observations = envs.reset()
    while len(wins) < 2000:
        actions, _ = model.predict(observations, deterministic=True, action_masks=envs.env_method("action_masks"))
        observations, _, _, infos = envs.step(actions)
        wins += [info["won"] for info in infos if info]
    return np.mean(wins)


def save_curve(points):
    np.savetxt(HERE / "curve.csv", points, "%d,%.1f,%.3f", header="steps,cpu_minutes,win_rate", comments="")
    _, axes = plt.subplots(figsize=(6, 3), layout="constrained")
    axes.plot(points[:, 0] / 1e6, 100 * points[:, 2], marker="o", label="MaskablePPO")
    axes.axhline(25, color="grey", linestyle="--", label="Par")
    axes.set(xlabel="Millions of steps", ylabel="Wins against three greedy, %")
    axes.legend(loc="lower right")
    with plt.rc_context({"svg.fonttype": "none"}):
        plt.savefig(HERE / "curve.svg", metadata={"Date": None, "Creator": None})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_500_000)
    parser.add_argument("--entropy", type=float, default=0.05, help="the entropy coefficient at the start")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    envs = DriftdeckVecEnv(ID, 256, opponents="greedy", shaping=0.2)
    model = MaskablePPO(
        Policy,
        envs,
        policy_kwargs={"inputs": Inputs(envs.batch.game, envs.batch.features)},
        n_steps=32,
        batch_size=1024,
        n_epochs=2,
        gamma=0.99,
        gae_lambda=0.85,
        seed=arguments.seed,
        device="cpu",
    )
    points = []
    for stage in range(STAGES):
        left = 1 - stage / STAGES
        model.lr_schedule, model.ent_coef = ConstantSchedule(2e-3 * left), arguments.entropy * left
        model.learn(arguments.steps // STAGES, reset_num_timesteps=False)
        points.append((model.num_timesteps, time.process_time() / 60, win_rate(model, 10**9 + 1000 * stage)))
        print("After {:,} steps and {:.1f} minutes, it wins {:.1%}.".format(*points[-1]), flush=True)
        np.savez(WEIGHTS, *[each.detach().numpy() for each in model.policy.action_net.parameters()])
    save_curve(np.array(points))


if __name__ == "__main__":
    main()
