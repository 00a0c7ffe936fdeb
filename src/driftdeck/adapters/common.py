"""What the three adapters agree on: actions, rewards and the text render."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from driftdeck.engine.errors import BadInput, IllegalMove, quote, unknown
from driftdeck.engine.events import Result
from driftdeck.engine.game import State
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names

WIN, LOSS = 1.0, -1.0
RENDER_MODES = ["ansi", "human"]


@contextmanager
def needs_extra(library: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"The {library} adapter needs {error.name}, from Driftdeck's rl extra: pip install 'driftdeck[rl]'"
        raise ModuleNotFoundError(message, name=error.name) from None


def number_of(action: Any) -> int:
    """A policy that was trained on a vector env gives its action as a batch of one."""
    try:
        return operator.index(action.flat[0] if isinstance(action, np.ndarray) and action.size == 1 else action)
    except TypeError:
        raise IllegalMove(f"An action is a whole number, or an array that holds one, not {quote(action)}.") from None


def rewards_of(result: Result) -> list[float]:
    """In step with a seat's share of the win, so that the mean reward gives the win rate that `simulate` reports."""
    shares = [1 / len(result.winners) if seat in result.winners else 0 for seat in range(len(result.scores))]
    return [LOSS + (WIN - LOSS) * share for share in shares]


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadInput(unknown("render mode", mode, RENDER_MODES))
    return mode


def text_of(state: State, seat: int | None) -> str:
    """The table as that seat, or a spectator, sees it."""
    presenter, view, result = parts_of(state.game).presenter, state.view(seat), state.result()
    names = Names([f"Player {each}" for each in range(state.game.players)], seat)
    status = presenter.prompt(view, names) if result is None else presenter.verdict(result, names)
    return "\n".join([*presenter.text_board(view, names), status])


def render(state: State, seat: int, mode: str | None) -> str | None:
    if mode != "human":
        return text_of(state, seat)
    print(text_of(state, seat), end="\n\n")
    return None
