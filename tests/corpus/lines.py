"""What the corpus holds, and how it is played. Only the public interface is used, so this outlasts any refactoring.

A line is a list of moves, each `[seat, number]`, from a deal or from a saved state. Its trace is what they led through.
"""

import hashlib
import json
import lzma
from dataclasses import asdict
from functools import cache
from pathlib import Path

import driftdeck

RELEASE_1 = Path(__file__).parent / "release-1"
MANUAL_1 = RELEASE_1 / "manual.zip"  # its examples/, and its pages that have examples
PACKS = {path.name: path for path in (Path(__file__).parent / "packs").iterdir()}  # the corpus's own
STRETCH = 25  # moves to a digest, so that a failure says about where play first differed

_load = cache(driftdeck.load)


def read(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(lzma.compress(json.dumps(data, separators=(",", ":")).encode()))


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def load(name, variant):
    """`variant` has the keywords of `driftdeck.load`."""
    pack = variant.get("pack")
    return _load(name, **variant | {"pack": PACKS.get(pack, pack)})


def offered(state):
    return [[seat, move, state.notation(seat, move)] for seat in state.to_act() for move in state.legal(seat)]


def trace(state, moves):
    """Plays the moves, and yields each thing that was frozen along them, with where it is."""
    for start in range(0, len(moves), STRETCH):
        choices = []
        for seat, move in moves[start : start + STRETCH]:
            choices.append(offered(state))
            state.apply(seat, move)
        yield f"legal moves from move {start}", digest(choices)
    result, saved = state.result(), state.to_dict()
    yield "last legal moves", digest(offered(state))
    yield "result", result and {key: asdict(result)[key] for key in ("winners", "scores", "reason", "capped")}
    yield "last position", digest([saved["dice"], saved["position"]])


def deal(game, seed):
    """What is frozen of a game before its first move. `numbering` is what every number means, legal or not."""
    state = game.new(seed)
    notations = [state.notation(0, move) for move in range(game.move_count)]
    return {"fingerprint": state.to_dict()["fingerprint"], "numbering": digest(notations)}


def refusal(state, seat, move):
    try:
        state.apply(seat, move)
    except driftdeck.IllegalMove as error:
        return error
    raise AssertionError(f"{state.notation(seat, move)} was not refused.")


def pack_digest(content, columns):
    """Of the settings (None) and the tables' columns that `columns` names, since a later release may add more."""
    return digest(
        {
            name: content[name] if kept is None else [[row[column] for column in kept] for row in content[name]]
            for name, kept in columns.items()
        }
    )
