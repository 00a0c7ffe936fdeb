"""Templates: the shared ones, and each game's under its own name."""

import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from starlette.responses import HTMLResponse

from driftdeck import __version__
from driftdeck.engine.game import Game
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import counted
from driftdeck.games import find_box, game_names, terms_of
from driftdeck.packs.art import art_key, file_name
from driftdeck.tables.store.room import CLOCKS
from driftdeck.web.render.listings import listings_of
from driftdeck.web.render.rulebook import rulebook_of
from driftdeck.web.render.templating import GamesLoader, Templates

AGES = ((86400, "day"), (3600, "hour"), (60, "minute"))


@cache
def environment() -> Environment:
    games = {name: FileSystemLoader(find_box(name).folder / "templates") for name in game_names()}
    templates = Templates(
        loader=ChoiceLoader([FileSystemLoader(Path(__file__).parents[1] / "templates"), GamesLoader(games)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters["counted"] = counted
    templates.filters.update(
        age=_age, duration=_duration, title_of=lambda name: find_box(name).title if name in game_names() else name
    )
    templates.globals["version"] = __version__
    templates.globals["own_art"] = _own_art
    templates.globals.update(rulebook_of=rulebook_of, terms_of=terms_of, listings_of=listings_of, usual_clocks=CLOCKS)
    return templates


@pass_context
def _own_art(context: Context, table: str, row: str) -> Markup:
    """A row's own picture, over all of the positioned element that holds it. If it is lost, the drawing shows."""
    picture_hash = context.get("pack_art", {}).get(art_key(table, row))
    layer = Markup('<span class="own-art" style="background-image: url(/static/art/{})"></span>')
    return layer.format(file_name(picture_hash)) if picture_hash else Markup()


def _age(then: float) -> str:
    return _duration(time.time() - then)


def _duration(seconds: float) -> str:
    """Such as "3 hours". Empty for less than a minute."""
    return next((counted(int(seconds // size), unit) for size, unit in AGES if seconds >= size), "")


def render(template: str, **context: Any) -> str:
    return environment().get_template(template).render(context)


def page(template: str, **context: Any) -> HTMLResponse:
    return HTMLResponse(render(template, **context))


@cache
def part(macro: str, template: str = "parts.html") -> Callable[..., Markup]:
    """A macro that every game's table shares."""
    found: Callable[..., Markup] = getattr(environment().get_template(template).module, macro)
    return found


def drawings(game: Game, seats: list[dict[str, str]]) -> Any:
    """The macros of the game's `table.html`. `seats` gives each seat's name and badge."""
    template = environment().get_template(f"{game.name}/table.html")
    parts = parts_of(game)
    return template.make_module({**parts.presenter.constants(), "seats": seats, "pack_art": parts.content.art})
