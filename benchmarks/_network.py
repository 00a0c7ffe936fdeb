"""The network of `driftdeck.engine.features`, in floats and for many moments at once, and its fitting by Adam."""

from dataclasses import dataclass, fields

import numpy as np

from driftdeck.engine.features import BIAS, DIRECT, OUTPUT, RIVALS, STAGE, Weights

BATCH = 256
RATE, MOMENTUM, MEMORY = 0.003, 0.9, 0.999
ABSENT = np.float32(-1e4)


@dataclass(frozen=True)
class Moments:
    """In the order of play. A lone seat's rival is the game itself, which has no features."""

    games: np.ndarray
    players: np.ndarray
    stages: np.ndarray
    values: np.ndarray  # by moment, seat and feature
    shares: np.ndarray  # of the win, by moment and seat

    def __getitem__(self, rows: np.ndarray) -> "Moments":
        return Moments(*(getattr(self, field.name)[rows] for field in fields(self)))


class Learner:
    """Features are divided by their spread while it learns. `weights` puts that back."""

    def __init__(self, names: list[str], moments: Moments, hidden: int, decay: float) -> None:
        self.names, self.decay, self.dice, self.steps = names, decay, np.random.default_rng(0), 0
        spread = np.sqrt(np.square(moments.values[:, 0]).mean(axis=0))
        self.scale = 1 / np.maximum(spread, np.abs(moments.values).max(axis=(0, 1)) / 5 + 1e-6)
        self.inputs = self.dice.normal(0, 0.5 / len(names) ** 0.5, (len(names), DIRECT + hidden)).astype(np.float32)
        self.inputs[:, :DIRECT] = 0
        self.rivals = self.dice.uniform(-1, 0.5, hidden).astype(np.float32)
        self.output = self.dice.normal(0, 0.05, hidden).astype(np.float32)
        self.parts = [self.inputs, self.rivals, self.output]
        self.means, self.squares = ([np.zeros_like(part) for part in self.parts] for _ in range(2))

    def chances(self, moments: Moments) -> np.ndarray:
        return self._forward(moments)[0]

    def loss(self, moments: Moments) -> float:
        return float(-(moments.shares * np.log(self.chances(moments) + 1e-9)).sum() / moments.shares.sum())

    def learn(self, moments: Moments, targets: np.ndarray, pace: float) -> None:
        """One pass over the moments."""
        for rows in np.array_split(self.dice.permutation(len(targets)), len(targets) // BATCH + 1):
            self.steps += 1
            slopes = self._slopes(moments[rows], targets[rows])
            for part, slope, mean, square in zip(self.parts, slopes, self.means, self.squares, strict=True):
                mean += (1 - MOMENTUM) * (slope - mean)
                square += (1 - MEMORY) * (slope * slope - square)
                part -= RATE * pace * mean / (np.sqrt(square / (1 - MEMORY**self.steps)) + 1e-6)
            self.inputs[:, DIRECT:] *= 1 - RATE * pace * self.decay
            self.output *= 1 - RATE * pace * self.decay

    def weights(self) -> Weights:
        rows = dict(zip(self.names, self.inputs * self.scale[:, None], strict=True))
        if len(self.output):
            rows |= {RIVALS: np.pad(self.rivals, (DIRECT, 0)), OUTPUT: np.pad(self.output, (DIRECT, 0))}
        return {name: tuple((row.astype(float).round(3) + 0.0).tolist()) for name, row in rows.items()}

    def _forward(self, moments: Moments) -> tuple[np.ndarray, ...]:
        count, seats, features = moments.values.shape
        players = moments.players[:, None]
        values = (moments.values * self.scale).reshape(-1, features)
        sums = (values @ self.inputs).reshape(count, seats, -1)
        each = (1 / np.maximum(players - 1, 1)).astype(np.float32)[..., None]
        seated = (np.arange(seats) < players)[..., None]
        others = (sums.sum(axis=1, keepdims=True) - sums)[..., DIRECT:] * each
        levels = np.maximum(sums[..., DIRECT:] + others * self.rivals, 0) * seated
        blend = np.stack([1 - moments.stages, moments.stages], axis=1)[:, None]
        strengths = (sums[..., :DIRECT] * blend).sum(axis=2) + levels @ self.output
        strengths = np.where(np.arange(seats) < np.maximum(players, 2), strengths, ABSENT)
        odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), values, each, others, levels, blend

    def _slopes(self, moments: Moments, targets: np.ndarray) -> list[np.ndarray]:
        chances, values, each, others, levels, blend = self._forward(moments)
        errors = ((chances * targets.sum(axis=1, keepdims=True) - targets) / len(targets))[..., None]
        inner = errors * self.output * (levels > 0)
        by_sums = inner + (inner.sum(axis=1, keepdims=True) - inner) * each * self.rivals
        by_sums = np.concatenate([errors * blend, by_sums], axis=2).reshape(len(values), -1)
        return [values.T @ by_sums, (inner * others).sum(axis=(0, 1)), (errors * levels).sum(axis=(0, 1))]


def with_constants(values: dict[str, float], stage: float) -> dict[str, float]:
    return values | {BIAS: 1.0, STAGE: stage}


def targets_of(moments: Moments, chances: np.ndarray, trust: float) -> np.ndarray:
    """TD(lambda): a moment's target blends the result with the estimates that follow, which have less luck in them."""
    targets = moments.shares.copy()
    left = np.searchsorted(moments.games, moments.games, "right") - np.arange(len(targets)) - 1
    for distance in range(1, left.max() + 1):
        rows = np.flatnonzero(left == distance)
        targets[rows] = trust * targets[rows + 1] + (1 - trust) * chances[rows + 1]
    return targets


def fit(names: list[str], moments: Moments, hidden: int, passes: int, trust: float, decay: float) -> Learner:
    """`trust` is lambda: how much of a target is the target after it, and so in the end the game's result."""
    learner, targets = Learner(names, moments, hidden, decay), moments.shares
    for done in range(passes):
        learner.learn(moments, targets, 1 - done / passes)
        targets = targets_of(moments, learner.chances(moments), trust)
    return learner
