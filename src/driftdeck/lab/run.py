"""Which games to play, and playing some of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from driftdeck.bots import bot
from driftdeck.bots.simple import Bot
from driftdeck.engine.dice import seed_word
from driftdeck.engine.game import Game
from driftdeck.engine.parts import GameParts, parts_of
from driftdeck.lab.batch import play_batch
from driftdeck.lab.tally import Tally

if TYPE_CHECKING:
    from driftdeck.engine.measures import Measures


@dataclass(frozen=True)
class Played:
    """Some games' rows, as they travel from a worker, which so needs neither NumPy nor Polars. See `Rows`."""

    numbers: range
    endings: list[str]
    digests: list[int]
    errors: dict[int, str]
    columns: dict[str, bytes]


@dataclass(frozen=True)
class Run:
    """The same run gives the same games with any number of workers, unless a bot's budget is in seconds."""

    game: Game
    seats: Sequence[str]
    games: int
    seed: int
    setups: Sequence[Any] = ()  # one for each of `seats`, or none at all

    @property
    def parts(self) -> GameParts:
        return parts_of(self.game)

    def bots(self) -> list[Bot]:
        return [bot(spec, seed=0) for spec in self.seats]

    def all_setups(self) -> list[Any]:
        return list(self.setups) or [None] * len(self.seats)

    def measures(self) -> "Measures[Any]":
        from driftdeck.lab.recording import GeneralMeasures

        part = self.parts.box.part("measures")
        return part.measures(self.parts.rules, self.parts.content) if part else GeneralMeasures(self.parts.rules)

    def play(self, numbers: range) -> Tally:
        """Raises whatever a game raises."""
        seed = seed_word(self.seed)
        return play_batch(self.parts.rules, self.bots(), self.all_setups(), seed, numbers.start, numbers.stop)

    def count(self, numbers: range) -> Tally:
        """Like `play`, but a game that raises is one of the tally's failures."""
        try:
            return self.play(numbers)
        except Exception:
            from driftdeck.lab.rows import Rows

            tally = Rows.of(self.record(numbers), self.game.players).tally()
            if not tally.failed:  # a bot that thinks by the clock played other games this time
                raise
            return tally

    def record(self, numbers: range, slips: int = 0) -> Played:
        """The first bot plays `slips` moves in 100 at random."""
        from driftdeck.lab.recording import Recorder

        recorder = Recorder(self.parts.rules, self.measures(), self.bots(), self.all_setups(), slips)
        recorder.play(seed_word(self.seed), numbers.start, numbers.stop)
        return Played(numbers, recorder.endings, recorder.digests, recorder.errors, recorder.raw())
