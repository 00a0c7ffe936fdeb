"""A simulated game as a record."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from driftdeck.engine.dice import seed_word
from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.match import outcome_of
from driftdeck.engine.history.record import FORMAT, Record, Seat
from driftdeck.lab.running.batch import digest_move, entrants_of, game_seed
from driftdeck.lab.running.run import Run

LONGEST_NAME = 40


def seed_of(run_seed: int | str, number: int) -> int:
    """What `Game.new` deals this game from."""
    return game_seed(seed_word(int(run_seed)), number)


def record_of(run: Run, number: int, moves: Sequence[int]) -> tuple[Record, int, str | None]:
    """The record as far as it can be played, its digest, and the notation of the move that raises, if one does."""
    game, seed = run.game, seed_of(run.seed, number)
    entrants = entrants_of(run.seating, number, game.players)
    setups = [run.all_setups()[entrant] for entrant in entrants]
    specs = ["".join(run.seats[entrant].split())[:LONGEST_NAME] for entrant in entrants]
    played: list[tuple[int, str]] = []
    digest, stuck, result = number, None, None
    with suppress(Exception):  # the caller knows whether this game should raise
        state = game.new(seed, setups)
        for move in moves:
            seat = state.to_act()[0]
            stuck = state.notation(seat, move)
            state.apply(seat, move)
            played.append((seat, stuck))
            digest, stuck = digest_move(digest, seat, move), None
        result = outcome_of(state)
    record = Record(
        format=FORMAT,
        **run.parts.stored_fields(),
        seats=[Seat(name=f"Player {seat + 1}", bot=specs[seat], setup=setups[seat]) for seat in range(game.players)],
        seed=str(seed),
        moves=played,
        resignations=[],
        result=result,
    )
    return record, digest, stuck


def record_in(path: Path, number: int) -> Record:
    """From the folder's stored moves, so it is the game that was played, whatever the bots would do now."""
    from driftdeck.lab.store.folder import Folder

    folder = Folder(path)
    rows = folder.rows_with(number)
    record, digest, _ = record_of(folder.manifest.run(), number, rows.moves_of(number))
    if number not in rows.errors and (record.result is None or digest != rows["digest"][rows["number"] == number][0]):
        raise BadInput(f"Game {number} of {path} cannot be replayed: its moves do not fit the run's manifest.")
    return record
