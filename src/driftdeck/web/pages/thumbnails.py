"""Each unfinished game's round and small picture, as a spectator knows them. They are drawn when a list wants them."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from markupsafe import Markup

from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.match import Match
from driftdeck.tables.refusals import StorageFailed
from driftdeck.tables.service import Tables
from driftdeck.tables.store.storage import Summary
from driftdeck.web.render.rendering import environment

MOST_AT_ONCE = 6  # since each may need its game replayed; the list's next refresh has the next
MOST_KEPT = 5000


@dataclass(frozen=True)
class Thumbnail:
    """With no `drawing`, the game's cover is shown."""

    caption: str = ""
    drawing: Markup | None = None


_kept: dict[str, tuple[tuple[int, int], Thumbnail]] = {}  # by table, with the moves and undos that it was drawn at


def thumbnail_of(table_id: str) -> Thumbnail:
    """The last that was drawn."""
    return _kept[table_id][1] if table_id in _kept else Thumbnail()


async def redraw(tables: Tables, summaries: Iterable[Summary]) -> None:
    async def draw(summary: Summary) -> None:
        thumbnail = Thumbnail()
        with suppress(BadInput, StorageFailed):
            thumbnail = _draw((await tables.look(summary.id)).match)
        _kept.pop(summary.id, None)
        _kept[summary.id] = _moment(summary), thumbnail
        if len(_kept) > MOST_KEPT:
            del _kept[next(iter(_kept))]

    stale = [each for each in summaries if each.room.started and _kept.get(each.id, [None])[0] != _moment(each)]
    await asyncio.gather(*map(draw, stale[:MOST_AT_ONCE]))


def _moment(summary: Summary) -> tuple[int, int]:
    return summary.progress.move_count, summary.progress.undos


def _draw(match: Match) -> Thumbnail:
    view = match.state.view(None)
    caption = f"Round {view['round']}" if view.get("round") else ""
    if not (match.parts.box.folder / "templates/thumbnail.html").exists():
        return Thumbnail(caption)
    template = environment().get_template(f"{match.game.name}/thumbnail.html")
    drawn = template.make_module({**match.parts.presenter.constants(), "view": view})
    return Thumbnail(getattr(drawn, "caption", caption), Markup(drawn))
