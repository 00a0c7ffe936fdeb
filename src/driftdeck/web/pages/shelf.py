"""What a page needs to offer each game, and its form for a new table."""

from functools import cache
from typing import Any

from driftdeck.bots import levels
from driftdeck.engine.history.guide import has_guide, lessons_in
from driftdeck.engine.parts import parts_of
from driftdeck.games import find_box, game_names, load, named_packs
from driftdeck.packs import limits
from driftdeck.tables.live.seating import HUMAN
from driftdeck.tables.store.room import DEFAULT_PACE, PAUSES
from driftdeck.web.render.rendering import drawings

GUEST = "guest"  # a person who joins by the table's link


def shelf() -> dict[str, Any]:
    return {
        "games": [_game_on_shelf(name) for name in game_names()],
        "paces": PAUSES,
        "default_pace": DEFAULT_PACE,
        "most_pack_bytes": limits.MOST_FILE_BYTES,
        "pack_too_big": limits.too_big("The file"),
    }


@cache
def _game_on_shelf(name: str) -> dict[str, Any]:
    box, game = find_box(name), load(name)
    bots = {kind: f"{level} bot" for kind, level in levels(name).items()}
    return {
        "box": box,
        "kinds": {HUMAN: "Person here", GUEST: "Friend online", **bots},
        "players": _player_counts(box.player_counts),
        "drawings": drawings(game, []),
        "guided": has_guide(box),
        "lessons": lessons_in(box),
        "packs": list(named_packs(box)),
        "builder": parts_of(game).presenter.builder(),
        "options": box.option_schemas(parts_of(game).content),
    }


def _player_counts(counts: tuple[int, ...]) -> str:
    if len(counts) == 1:
        return "Solo" if counts == (1,) else f"{counts[0]} players"
    return f"{counts[0]} {'or' if len(counts) == 2 else 'to'} {counts[-1]} players"
