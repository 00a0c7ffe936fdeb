"""`--setup`: what a seat brings to the table in private, such as an army."""

import os
from pathlib import Path
from typing import Annotated

import typer

from driftdeck.engine.errors import BadInput, file_errors, quote
from driftdeck.engine.game import Game
from driftdeck.engine.parts import parts_of
from driftdeck.system.files import read_start

MOST_BYTES = 100_000

Setups = Annotated[
    list[str] | None,
    typer.Option(
        "--setup",
        metavar="SEAT=FILE",
        help="A private set-up, as a text file or a ready one's name. Seats count from 0, in the order of --seats.",
    ),
]


def read_setups(game: Game, arguments: list[str] | None) -> list[str | None]:
    """One for each seat, checked."""
    setups: list[str | None] = [None] * game.players
    seats = [str(seat) for seat in range(game.players)]
    for argument in arguments or []:
        seat, _, source = (part.strip() for part in argument.partition("="))
        if seat not in seats or not source:
            raise BadInput(f"A set-up is written SEAT=FILE, with a seat from 0 to {seats[-1]}, not {quote(argument)}.")
        if setups[int(seat)] is not None:
            raise BadInput(f"Seat {seat} is given two set-ups.")
        is_file = os.path.lexists(source) or os.sep in source or source.endswith(".txt")
        setup = setups[int(seat)] = _read(Path(source)) if is_file else source
        parts_of(game).check_setup(int(seat), setup, source if is_file else f"Seat {seat}")
    return setups


def _read(path: Path) -> str:
    from driftdeck.system.text import decode

    with file_errors(path, "read"):
        raw = read_start(path, MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        raise BadInput(f"{path} is too big to be a set-up.")
    try:
        text, _ = decode(raw)
    except ValueError as cause:
        raise BadInput(f"{path} {cause}.") from None
    if not text.strip():
        raise BadInput(f"{path} is empty.")
    return text
