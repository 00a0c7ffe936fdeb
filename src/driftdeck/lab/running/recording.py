# compiled
"""The loop of `batch` again, but keeping a row for each game, and outliving a game that raises."""

from typing import Any, Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64, u64

from driftdeck.bots.simple import Bot, decide
from driftdeck.engine.bits import first, has
from driftdeck.engine.dice import Dice, dice_from_word
from driftdeck.engine.measures import CURVE, Measures
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Position, Rules
from driftdeck.lab.running.batch import bot_seed, digest_move, entrants_of, game_seed, seat_bots

NOBODY: Final = -1
STRETCH: Final = 10  # decisions between looks at the scores, in a game that does not say what a round is
STAGES: Final = 10  # the leader is kept at each tenth of a game, but the last


@final
class Numbers:
    """A column that grows."""

    def __init__(self) -> None:
        self.values = vec[i32]()

    def add(self, value: i64) -> None:
        self.values = append(self.values, i32(value))

    def add_all(self, values: vec[i32]) -> None:
        self.values = extend(self.values, values)

    def size(self) -> i64:
        return len(self.values)

    def cut(self, size: i64) -> None:
        self.values = self.values[:size]

    def raw(self) -> bytes:
        return bytes(memoryview(self.values))


@final
class GeneralMeasures(Measures[Position]):
    """For a game that brings no measures of its own."""

    def __init__(self, rules: Rules[Position]) -> None:
        super().__init__(rules.players, f"{STRETCH}-move stretch", "Score")
        self.rules = rules
        self.decisions: i64 = 0

    def round(self, position: Position) -> i64:
        return (self.decisions + STRETCH - 1) // STRETCH

    def standing(self, position: Position, seat: i64) -> i64:
        return self.rules.scores(position)[seat]

    def begin(self, position: Position) -> None:
        self.decisions = 0

    def before(self, position: Position, seat: i64, move: i64) -> None:
        self.decisions += 1


@final
class Recorder:
    """Plays games, and holds their rows as flat columns. The first bot plays `slips` moves in 100 at random."""

    def __init__(
        self, rules: Rules[Position], measures: Measures[Position], bots: list[Bot], setups: list[Any], slips: i64
    ) -> None:
        self.rules = rules
        self.measures = measures
        self.bots = bots
        self.setups = setups
        self.slips = slips
        self.players = rules.players
        self.endings: list[str] = []
        self.digests: list[int] = []
        self.errors: dict[int, str] = {}
        self.columns: dict[str, Numbers] = {}
        self.moves = self._column("moves")
        self.decisions = self._column("decisions")
        self.choices = self._column("choices")
        self.rounds = self._column("rounds")
        self.capped = self._column("capped")
        self.entrants = self._column("bots")
        self.won = self._column("won")
        self.scores = self._column("scores")
        self.lead_changes = self._column("lead_changes")
        self.leaders = self._column("leaders")
        self.standings = self._column("curve.standing")
        self.curves = [each for each in measures.counts if each.kind == CURVE]
        self.curve_columns = [self._column(f"{each.kind}.{each.key}") for each in self.curves]
        self.counts = [each for each in measures.counts if each.kind != CURVE]
        self.count_columns = [self._column(f"{each.kind}.{each.key}") for each in self.counts]
        self.map_columns = [self._column(f"map.{each.key}") for each in measures.maps]
        self.map_sizes = [self._column(f"marks.{each.key}") for each in measures.maps]
        self._legal = MoveList()
        self._leaders = MoveList()  # of the game in progress, after each round

    def play(self, seating: str, run_seed: u64, start: i64, stop: i64) -> None:
        for number in range(start, stop):
            first_move, first_standing = self.moves.size(), self.standings.size()
            entrants = entrants_of(seating, number, self.players)
            for entrant in entrants:
                self.entrants.add(entrant)
            try:
                self._play_one(number, game_seed(run_seed, number), entrants)
            except Exception as error:
                self.errors[number] = f"{type(error).__name__}: {error}"
                self._write_failure(self.moves.size() - first_move, first_standing)

    def raw(self) -> dict[str, bytes]:
        return {name: column.raw() for name, column in self.columns.items()}

    def _column(self, name: str) -> Numbers:
        if name in self.columns:
            raise ValueError(f"Two measures are called {name}.")
        column = self.columns[name] = Numbers()
        return column

    def _play_one(self, number: i64, seed: u64, entrants: list[int]) -> None:
        rules, measures, players, legal, moves = self.rules, self.measures, self.players, self._legal, self.moves
        seated = seat_bots(self.bots, entrants, number, seed)
        brought = [self.setups[entrant] for entrant in entrants]
        careless: i64 = entrants.index(0) if self.slips else NOBODY
        slip_dice = dice_from_word(bot_seed(seed, players))
        for counts in measures.counts:
            counts.clear()
        self._leaders.clear()

        position = rules.new(dice_from_word(seed), brought, None)
        measures.begin(position)
        digest = u64(number)
        decisions: i64 = 0
        choices: i64 = 0
        current: i64 = 1
        while position.to_act:
            seat = first(position.to_act)
            legal.clear()
            rules.list_moves(position, seat, legal)
            if seat == careless and self._slips(slip_dice):
                move = legal.at(slip_dice.below(legal.count))
            else:
                move = decide(seated[seat], rules, position, seat, legal)
            moves.add(move)
            measures.before(position, seat, move)
            rules.play(position, seat, move)
            digest = digest_move(digest, seat, move)
            decisions += 1
            choices += i64(legal.count > 1)
            reached = measures.round(position)
            while current < reached:
                self._end_round(position)
                current += 1
        self._end_round(position)
        measures.end(position)
        scores: list[i64] = [i64(i32(score)) for score in rules.scores(position)]

        # Nothing below can raise, so a row is whole or absent.
        self._write_row(position.ending, digest, decisions, choices, position.capped)
        for seat in range(players):
            self.won.add(i64(has(position.winners, seat)))
            self.scores.add(scores[seat])

    def _slips(self, dice: Dice) -> bool:
        return dice.below(100) < self.slips

    def _end_round(self, position: Position) -> None:
        self.measures.end_round(position)
        for index in range(i64(len(self.curves))):
            self.curve_columns[index].add_all(self.curves[index].cells)
        leader: i64 = NOBODY
        best: i64 = 0
        for seat in range(self.players):
            standing = self.measures.standing(position, seat)
            self.standings.add(standing)
            if seat == 0 or standing > best:
                leader = seat
                best = standing
            elif standing == best:
                leader = NOBODY
        self._leaders.add(leader)

    def _write_row(self, ending: str, digest: u64, decisions: i64, choices: i64, capped: bool) -> None:
        leaders = self._leaders
        self.endings.append(ending)
        self.digests.append(digest)
        self.decisions.add(decisions)
        self.choices.add(choices)
        self.rounds.add(leaders.count)
        self.capped.add(i64(capped))
        self.lead_changes.add(_changes(leaders))
        for stage in range(1, STAGES):
            rounds_done = leaders.count * stage // STAGES
            self.leaders.add(leaders.at(rounds_done - 1) if rounds_done else NOBODY)
        for index in range(i64(len(self.counts))):
            self.count_columns[index].add_all(self.counts[index].cells)
        for index in range(i64(len(self.map_columns))):
            grid = self.measures.maps[index]
            self.map_columns[index].add_all(grid.marks)
            self.map_sizes[index].add(len(grid.marks))
            grid.marks = vec[i32]()

    def _write_failure(self, decisions: i64, first_standing: i64) -> None:
        """A row with the moves so far, the one that raised included, and no measure."""
        self.standings.cut(first_standing)
        for column in self.curve_columns:
            column.cut(first_standing)
        for counts in self.measures.counts:
            counts.clear()
        for grid in self.measures.maps:
            grid.marks = vec[i32]()
        self._leaders.clear()
        self._write_row("", 0, decisions, 0, False)
        for _ in range(self.players):
            self.won.add(0)
            self.scores.add(0)


def _changes(leaders: MoveList) -> i64:
    """How often one seat took the lead from another. A tie leaves it where it was."""
    changes: i64 = 0
    last: i64 = NOBODY
    for index in range(leaders.count):
        leader = leaders.at(index)
        if leader != NOBODY:
            changes += i64(last != NOBODY and leader != last)
            last = leader
    return changes
