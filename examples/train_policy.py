"""Trains a linear policy for Planet Plunder with REINFORCE, in NumPy, through the Gymnasium adapter.

A move's score is the sum of the scores of its words ("steal", "venus", "from", "2"), and each word's score is linear
in the observation. So what is learnt about one steal carries over to the others.
"""

import argparse

import numpy as np

from driftdeck.adapters.gymnasium import env as make_env

BATCH = 20  # games for each update
BIAS_RATE, WEIGHT_RATE = 0.1, 0.005
MOMENTUM, MEMORY = 0.9, 0.99  # Adam's two decay rates


class Policy:
    def __init__(self, env):
        notations = [env.game_state.notation(0, move).split() for move in range(env.game.move_count)]
        vocabulary = sorted({word for words in notations for word in words})
        self.words = np.array([[word in words for word in vocabulary] for words in notations], np.float32)
        self.scale = 1 / env.observation_space.high
        self.weights = np.zeros((len(vocabulary), env.features.size + 1), np.float32)  # the last column is the bias

    def play(self, env, chance, seed=None):
        """Plays a game. Gives its reward, and the gradient of the log probability of all that it chose."""
        observation, _ = env.reset(seed=seed)
        surprises, inputs, over = [], [], False
        while not over:
            moves = np.flatnonzero(env.action_masks())
            chosen = 0
            if len(moves) > 1:
                words, seen = self.words[moves], np.append(observation * self.scale, np.float32(1))
                scores = words @ (self.weights @ seen)
                odds = np.exp(scores - scores.max())
                chosen = np.argmax(scores + chance.gumbel(size=len(moves)))
                surprises.append(words[chosen] - odds @ words / odds.sum())
                inputs.append(seen)
            observation, reward, terminated, truncated, _ = env.step(moves[chosen])
            over = terminated or truncated
        return reward, np.transpose(surprises) @ np.array(inputs) if inputs else np.zeros_like(self.weights)


def train(policy, env, games, chance):
    rates = np.append(np.full(env.features.size, WEIGHT_RATE), BIAS_RATE)
    mean, square = np.zeros_like(policy.weights), np.zeros_like(policy.weights)
    env.reset(seed=chance.integers(2**63))
    for update in range(1, games // BATCH + 1):
        rewards, gradients = map(np.array, zip(*(policy.play(env, chance) for _ in range(BATCH)), strict=True))
        gradient = np.tensordot(rewards - rewards.mean(), gradients, 1)
        mean += (1 - MOMENTUM) * (gradient - mean)
        square += (1 - MEMORY) * (gradient**2 - square)
        policy.weights += rates * mean / (1 - MOMENTUM**update) / (np.sqrt(square / (1 - MEMORY**update)) + 1e-8)
        if update % 25 == 0:
            print(f"After {update * BATCH:,} games, the last {BATCH} won {win_rate(rewards):.0%}.", flush=True)


def win_rate(rewards):
    """A loss is -1, a win is 1, and a shared win lies in proportion between them."""
    return (np.mean(rewards) + 1) / 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="to train on")
    parser.add_argument("--test-games", type=int, default=1000, help="fresh deals, before and after training")
    parser.add_argument("--opponents", default="random")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    env = make_env("planet-plunder", arguments.opponents, players=4)
    policy, chance = Policy(env), np.random.default_rng(arguments.seed)

    def test(title):
        rate = win_rate([policy.play(env, chance, seed)[0] for seed in range(arguments.test_games)])
        print(f"{title}: won {rate:.1%} of {arguments.test_games:,} games against three {arguments.opponents}.")

    test("Untrained")
    train(policy, env, arguments.games, chance)
    test("Trained")


if __name__ == "__main__":
    main()
