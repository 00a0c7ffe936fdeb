"""A pack's cards, boards and tokens, drawn at true size by the macros of its table."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from driftdeck.engine.parts import GameParts
from driftdeck.engine.presentation.components import Component, Kind
from driftdeck.engine.presentation.controls import Region
from driftdeck.packs.art import art_key
from driftdeck.packs.reading import Pack
from driftdeck.web.render.rendering import environment, part


@dataclass(frozen=True)
class Piece:
    """A `Component`, drawn. `art_key` is empty if it takes no picture."""

    group: str
    name: str
    kind: Kind
    copies: int
    width: float
    height: float
    shaped: bool
    front: Markup
    back: Markup | None
    table: str
    row: str
    art_key: str

    @property
    def text(self) -> str:
        return self.front.replace(Markup("<"), Markup(" <")).striptags()


@dataclass(frozen=True)
class Kit:
    pieces: list[Piece]
    sprites: Markup
    stylesheets: list[str]


def parts_for(pack: Pack) -> GameParts:
    """For the most players, who need the most pieces."""
    return GameParts(pack.box, max(pack.box.player_counts), pack.content, {})


def kit_of(pack: Pack, only: tuple[str, str] | None = None) -> Kit:
    """A game with no `printing.py` has no pieces. `only` is the table and the row whose pieces are wanted."""
    game, printing = pack.box.name, pack.box.part("printing")
    if printing is None:
        return Kit([], Markup(), [])
    parts = parts_for(pack)
    constants = parts.presenter.constants()
    seats = [{"name": f"Player {seat + 1}", "badge": ""} for seat in range(parts.players)]
    context = {**constants, "seats": seats, "pack_art": pack.content.art, "game_title": pack.box.title}
    macros = environment().get_template(f"{game}/print.html").make_module(context)

    def drawn(each: Component, face: Region) -> Markup:
        name = each.name if face is each.front else str(face.arguments.get("name", each.group))
        return part("piece", "printing/parts.html")(each, getattr(macros, face.macro)(**face.arguments), name)

    def piece(each: Component) -> Piece:
        front, back = drawn(each, each.front), drawn(each, each.back) if each.back else None
        key = art_key(each.table, each.row) if each.table in printing.PICTURED else ""
        return Piece(
            each.group,
            each.name,
            each.kind,
            each.copies,
            *each.size,
            each.shaped,
            front,
            back,
            each.table,
            each.row,
            key,
        )

    sprites = Markup('<svg class="sprites" aria-hidden="true">{}</svg>').format(vars(macros)["sprites"]())
    styles = [f"/static/games/{game}/table.css", "/static/printing/pieces.css", f"/static/games/{game}/print.css"]
    wanted = (each for each in printing.components(pack.content, constants) if only in (None, (each.table, each.row)))
    return Kit([piece(each) for each in wanted], sprites, styles)


def changed_pieces(pieces: list[Piece], earlier: list[Piece]) -> list[Piece]:
    """What someone who has printed `earlier` lacks: all copies of what looks different, and any further copies."""
    owned = {(each.group, each.name, each.front, each.back): each.copies for each in earlier}
    return [
        replace(each, copies=max(0, each.copies - owned.get((each.group, each.name, each.front, each.back), 0)))
        for each in pieces
    ]
