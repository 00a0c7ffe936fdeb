"""Templates: the shared ones, and each game's under its own name."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from driftdeck import __version__
from driftdeck.engine.game import Game
from driftdeck.engine.presenter import counted
from driftdeck.games import find_box, game_names
from driftdeck.web.pieces import RememberingContext

RULE_OPENING = re.compile(r"<li><strong>([A-Z]+-[\w.]+) ")


@cache
def environment() -> Environment:
    games = {name: FileSystemLoader(find_box(name).folder / "templates") for name in game_names()}
    templates = Environment(
        loader=ChoiceLoader([FileSystemLoader(Path(__file__).parent / "templates"), PrefixLoader(games)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.context_class = RememberingContext
    templates.filters["counted"] = counted
    templates.globals["version"] = __version__
    return templates


def page(template: str, **context: Any) -> str:
    return environment().get_template(template).render(context)


@cache
def part(macro: str, template: str = "parts.html") -> Callable[..., Markup]:
    """A macro that every game's table shares."""
    found: Callable[..., Markup] = getattr(environment().get_template(template).module, macro)
    return found


def drawings(game: Game, seats: list[dict[str, str]]) -> Any:
    """The macros of the game's `table.html`. `seats` gives each seat's name and badge."""
    template = environment().get_template(f"{game.name}/table.html")
    return template.make_module({**game._presenter.constants(), "seats": seats})


@cache
def rules_html(name: str) -> Markup:
    """The game's rules page, with an anchor at each rule's id."""
    text = (find_box(name).folder / "rules.md").read_text("utf-8")
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(text)
    return Markup(RULE_OPENING.sub(r'<li id="\1"><strong>\1 ', html))
