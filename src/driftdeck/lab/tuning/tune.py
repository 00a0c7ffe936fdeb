"""Searches a pack's numbers for a target, with Optuna, and confirms the best on seeds that the search never saw."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from driftdeck.engine.content import PackContent
from driftdeck.engine.dice import seed_word
from driftdeck.engine.errors import BadInput, Stopped
from driftdeck.lab.analysis import matchups, wording
from driftdeck.lab.analysis.compare import other_seed
from driftdeck.lab.analysis.metrics import Figures
from driftdeck.lab.running.rows import Rows
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner, no_progress
from driftdeck.lab.store.manifest import Legend
from driftdeck.lab.store.replays import seed_of
from driftdeck.lab.tuning.knobs import Knob, turned
from driftdeck.lab.tuning.targets import Aim
from driftdeck.packs.differences import differences

FORMAT = 1
CAPPED_TOLERANCE = 0.05  # more games than this at the round limit, beyond the starting pack's, cost as a miss does
EDIT_COST = 0.05  # of turning a knob from end to end, so that of two packs as good the nearer wins
ASKS_A_TRIAL = 10  # Optuna may suggest values again, which costs no game

Values = tuple[int, ...]


@dataclass(frozen=True)
class Tuned:
    content: PackContent
    data: dict[str, Any]


def load_optuna() -> Any:
    try:
        import optuna
    except ImportError:
        raise BadInput("tune needs Optuna. Install it with: pip install 'driftdeck[tune]'") from None
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    return optuna


class Tuner:
    """Every trial plays the same seeds, so that trials differ by their packs and not by their luck."""

    def __init__(
        self, runner: Runner, run: Run, knobs: Sequence[Knob], aims: Sequence[Aim], progress: Progress = no_progress
    ) -> None:
        self._runner, self._run, self._knobs, self._aims, self._progress = runner, run, knobs, aims, progress
        self._start = tuple(knob.start for knob in knobs)
        self._losses: dict[Values, float] = {}
        self._refusals: dict[Values, str] = {}

    def tune(self, trials: int, confirming_games: int) -> Tuned:
        figures = self._play(self._run)
        self._capped = figures.estimate("capped").value or 0.0
        self._losses[self._start] = self._loss(figures, self._start)
        self._search(trials)
        best = min(self._losses, key=self._losses.__getitem__)
        if self._refusals and len(self._losses) == 1:
            raise BadInput(f"No values in those ranges could be played. {next(iter(self._refusals.values()))}")
        if math.isinf(self._losses[best]):
            raise BadInput("No game of any trial gave the target's figure. Do the games end, and is the thing in play?")

        fresh = replace(self._run, seed=other_seed(self._run.seed), games=confirming_games)
        before = self._play(fresh)
        after = before if best == self._start else self._play(replace(fresh, game=self._run_with(best).game))
        return Tuned(self._content_with(best), self._described(best, before, after, fresh))

    def _search(self, trials: int) -> None:
        optuna = load_optuna()
        sampler = optuna.samplers.TPESampler(
            seed=seed_word(self._run.seed) % 2**32, n_startup_trials=max(4, trials // 4)
        )
        study = optuna.create_study(sampler=sampler)
        spans = {
            knob.name: optuna.distributions.IntDistribution(knob.values[0], knob.values[-1], step=knob.values.step)
            for knob in self._knobs
        }
        tried: set[Values] = set()
        possible = math.prod(len(knob.values) for knob in self._knobs)
        if possible <= trials:
            for values in product(*(knob.values for knob in self._knobs)):
                study.enqueue_trial(dict(zip(spans, values, strict=True)))
        for _ in range(trials * ASKS_A_TRIAL):
            trial = study.ask(spans)
            values = tuple(trial.params[name] for name in spans)
            if values not in self._losses and values not in self._refusals:
                self._try(values)
            study.tell(trial, self._losses.get(values, math.inf))
            tried.add(values)
            if len(tried) == min(possible, trials):
                return

    def _try(self, values: Values) -> None:
        try:
            run = self._run_with(values)
        except BadInput as error:
            self._refusals[values] = str(error)
        else:
            self._losses[values] = self._loss(self._play(run), values)

    def _content_with(self, values: Values) -> PackContent:
        return turned(self._run.parts.content, self._knobs, values)

    def _run_with(self, values: Values) -> Run:
        game = self._run.parts.with_content(self._content_with(values))
        game.new(0, self._run.all_setups())  # a set-up may not be legal with this pack
        return replace(self._run, game=game)

    def _play(self, run: Run) -> Figures:
        figures = Figures(Legend.of(run), list(run.seats))
        metrics = {aim.metric for aim in self._aims}
        if matchups.METRIC in metrics:
            matchups.add_duels(figures, self._runner, run, self._progress)
        if metrics != {matchups.METRIC}:
            self._add_games(figures, run)
        return figures

    def _add_games(self, figures: Figures, run: Run) -> None:
        for (played,) in self._runner.share(Run.record, [run], [range(run.games)]):
            for number, error in played.errors.items():
                changes = "; ".join(differences(self._run.parts.content, run.parts.content)) or "the starting pack"
                raise Stopped(
                    f"Game {number} of seed {run.seed} (dealt from {seed_of(run.seed, number)}) raised {error}, with "
                    f"{changes}. Simulate that pack and seed to get its record."
                )
            figures.add(Rows.of(played, run.game.players))
            self._progress(len(played.numbers))

    def _loss(self, figures: Figures, values: Values) -> float:
        misses = [aim.miss(figures) for aim in self._aims]
        more_capped = max(0.0, (figures.estimate("capped").value or 0.0) - self._capped) / CAPPED_TOLERANCE
        edits = sum(
            abs(value - knob.start) / (knob.values[-1] - knob.values[0])
            for knob, value in zip(self._knobs, values, strict=True)
        )
        return round(
            sum(math.inf if miss is None else miss**2 for miss in misses) + more_capped**2 + EDIT_COST * edits, 9
        )

    def _described(self, best: Values, before: Figures, after: Figures, fresh: Run) -> dict[str, Any]:
        def named(values: Values) -> dict[str, int]:
            return {knob.name: value for knob, value in zip(self._knobs, values, strict=True)}

        aims = [aim.outcome(before, after) for aim in self._aims]
        verdicts = {aim["verdict"] for aim in aims}
        data = {
            "format": FORMAT,
            "game": self._run.game.name,
            "verdict": next(each for each in ("missed", "unsure", "met") if each in verdicts),
            "before": named(self._start),
            "after": named(best),
            "aims": aims,
            "capped": {"before": before.estimate("capped"), "after": after.estimate("capped")},
            "seed": str(self._run.seed),
            "games": self._run.games,
            "confirming_seed": str(fresh.seed),
            "confirming_games": fresh.games,
            "invalid_trials": len(self._refusals),
            "trials": [
                {"values": named(values), "loss": None if math.isinf(loss) else loss}
                for values, loss in self._losses.items()
            ],
        }
        plain: dict[str, Any] = wording.plain(data)
        return plain
