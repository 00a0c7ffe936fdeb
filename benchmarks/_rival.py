"""Answers each line of JSON with a move of the `search` that this Python has, and the processor time that it took."""

import json
import sys
import time
from functools import cache

import driftdeck


@cache
def load(game: str) -> driftdeck.Game:
    return driftdeck.load(**json.loads(game))


for line in sys.stdin:
    game, saved, seat, spec, seed = json.loads(line)
    state = load(game).from_dict(saved)
    seen, player, began = state.seen_by(seat), driftdeck.bot(spec, seed), time.process_time()
    move = player.choose(seen)
    print(json.dumps([state.notation(seat, move), time.process_time() - began]), flush=True)
