"""Which games to play, and playing some of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, StrictInt, StrictStr

from driftdeck.bots import bot_for
from driftdeck.bots.simple import Bot
from driftdeck.engine.dice import seed_word
from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Game
from driftdeck.engine.parts import GameParts, parts_of
from driftdeck.engine.validation import Model
from driftdeck.games import stored_game
from driftdeck.lab.running.batch import play_batch
from driftdeck.lab.running.tally import RawRows, Tally

if TYPE_CHECKING:
    from driftdeck.engine.measures import Measures

MOST_SEATS = 12

Seating = Literal["orders", "rotation"]  # see `entrants_of`


@dataclass(frozen=True)
class Run:
    """The same run gives the same games with any number of workers, unless a bot's budget is in seconds."""

    game: Game
    seats: Sequence[str]
    games: int
    seed: int
    setups: Sequence[Any] = ()  # one for each of `seats`, or none at all
    seating: Seating = "orders"

    @property
    def parts(self) -> GameParts:
        return parts_of(self.game)

    def bots(self) -> list[Bot]:
        return [bot_for(self.game, spec) for spec in self.seats]

    def all_setups(self) -> list[Any]:
        return list(self.setups) or [None] * len(self.seats)

    def armies(self) -> list[str]:
        """What each of `seats` brings: a ready set-up's name, or else a list's caption. Empty for none."""
        builder = self.parts.presenter.builder() if any(self.setups) else None
        names = []
        for place, setup in enumerate(self.all_setups(), 1):
            review = builder.review(setup) if builder and isinstance(setup, str) else None
            names.append(f"List {place} ({review.caption})" if review and review.counts else str(setup or "").strip())
        return names

    def measures(self) -> "Measures[Any]":
        from driftdeck.lab.running.recording import GeneralMeasures

        part = self.parts.box.part("measures")
        return part.measures(self.parts.rules, self.parts.content) if part else GeneralMeasures(self.parts.rules)

    def play(self, numbers: range) -> Tally:
        """Raises whatever a game raises."""
        rules, seed = self.parts.rules, seed_word(self.seed)
        return play_batch(rules, self.bots(), self.all_setups(), self.seating, seed, numbers.start, numbers.stop)

    def count(self, numbers: range) -> Tally:
        """Like `play`, but a game that raises is one of the tally's failures."""
        try:
            return self.play(numbers)
        except Exception:
            from driftdeck.lab.running.rows import Rows

            tally = Rows.of(self.record(numbers), self.game.players).tally()
            if not tally.failed:  # a bot that thinks by the clock played other games this time
                raise
            return tally

    def record(self, numbers: range, slips: int = 0) -> RawRows:
        """The first bot plays `slips` moves in 100 at random."""
        from driftdeck.lab.running.recording import Recorder

        recorder = Recorder(self.parts.rules, self.measures(), self.bots(), self.all_setups(), slips)
        recorder.play(self.seating, seed_word(self.seed), numbers.start, numbers.stop)
        return RawRows(numbers, recorder.endings, recorder.digests, recorder.errors, recorder.raw())


class RunSpec(Model):
    """A run as data. Its game `n` is dealt from the run's seed and `n` alone."""

    game: str
    rules_version: StrictInt
    options: dict[str, Any]
    seats: Annotated[list[str], Field(min_length=1, max_length=MOST_SEATS)]
    setups: list[Any]
    seating: Seating = "rotation"  # the only one that release 1 had, and it named none
    seed: Annotated[StrictStr, Field(pattern=r"^-?[0-9]{1,78}$")]
    games: Annotated[StrictInt, Field(ge=1, le=10**12)]
    pack: dict[str, Any]

    @staticmethod
    def of(run: Run) -> "RunSpec":
        fields = run.parts.stored_fields()
        return RunSpec(
            **fields,
            seats=list(run.seats),
            setups=run.all_setups(),
            seating=run.seating,
            seed=str(run.seed),
            games=run.games,
        )

    @property
    def players(self) -> int:
        return len(self.seats)

    def run(self) -> Run:
        game = stored_game("The run", self.game, self.rules_version, self.players, self.pack, self.options)
        if len(self.setups) != self.players:
            raise BadInput(f"The run has {self.players} seats and {len(self.setups)} set-ups.")
        return Run(game, self.seats, self.games, int(self.seed), self.setups, self.seating)
