"""Print-and-play sheets, as one HTML file that needs no other."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from markupsafe import Markup

from driftdeck.engine.errors import BadInput
from driftdeck.games import terms_of
from driftdeck.packs.reading import Pack
from driftdeck.web.printing import leaves
from driftdeck.web.printing.inlining import STATIC, styles_of, with_pictures
from driftdeck.web.printing.kit import Kit, Piece, changed_pieces, kit_of, parts_for
from driftdeck.web.render.rendering import render

Paper = Literal["a4", "letter"]

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
WITH_BLEED = (69.85, 95.25)  # 2.75 by 3.75 inches
MOST_PIECES = 3000
MOST_LETTERS = 40_000_000  # of the pieces' HTML


@dataclass(frozen=True)
class Choices:
    """`shop` gives the cards alone, one a page, with bleed."""

    paper: Paper = "a4"
    low_ink: bool = False
    shop: bool = False
    backs: bool = True
    rules: bool = True


@dataclass(frozen=True)
class Sheets:
    page: str
    advice: str  # on how to print it


def sheets_page(
    pack: Pack, choices: Choices, pictures: Mapping[str, bytes] | None = None, since: Pack | None = None
) -> str:
    return sheets_of(pack, choices, pictures, since).page


def sheets_of(
    pack: Pack, choices: Choices, pictures: Mapping[str, bytes] | None = None, since: Pack | None = None
) -> Sheets:
    """With `since`, only what differs from that pack, and no rules."""
    kit = printable_kit(pack)
    pieces = kit.pieces if since is None else changed_pieces(kit.pieces, kit_of(since).pieces)
    pieces = [each for each in pieces if each.copies and (each.kind == "card" or not choices.shop)]
    if not pieces:
        raise BadInput("No card looks different in the two packs, so there is nothing to print.")
    check_amount(pieces)
    pages, advice = _for_a_shop(pieces, choices) if choices.shop else _for_home(pieces, choices)
    has_rules = choices.rules and not choices.shop and since is None
    page = standalone(
        "printing/sheets.html",
        pack,
        kit,
        pictures or pack.pictures,
        leaves=pages,
        advice=advice,
        choices=choices,
        paper=WITH_BLEED if choices.shop else PAPERS[choices.paper],
        terms=terms_of(parts_for(pack)) if has_rules else None,
    )
    return Sheets(page, advice)


def printable_kit(pack: Pack) -> Kit:
    if not (kit := kit_of(pack)).pieces:
        raise BadInput(f"{pack.box.title} does not list its pieces, so they cannot be drawn.")
    return kit


def check_amount(pieces: list[Piece]) -> None:
    count = sum(each.copies for each in pieces)
    if count > MOST_PIECES or sum(each.copies * len(each.front) for each in pieces) > MOST_LETTERS:
        raise BadInput(f"The pack has {count:,} pieces, which is too many to draw. The most is {MOST_PIECES:,}.")


def standalone(template: str, pack: Pack, kit: Kit, pictures: Mapping[str, bytes], **context: Any) -> str:
    styles = Markup(styles_of(["/static/base.css", *kit.stylesheets, "/static/printing/sheets.css"]))
    script = Markup((STATIC / "printing/fit.js").read_text("utf-8"))
    page = render(template, box=pack.box, sprites=kit.sprites, styles=styles, script=script, **context)
    return with_pictures(page, pictures)


def _for_a_shop(cards: list[Piece], choices: Choices) -> tuple[list[leaves.Leaf], str]:
    order = ", with each card's back after its front" if choices.backs else ""
    advice = f"Each page is 2.75 by 3.75 inches with its bleed{order}. Boards, tokens and rules are left out."
    return list(leaves.for_a_shop(cards, choices.backs)), advice


def _for_home(pieces: list[Piece], choices: Choices) -> tuple[list[leaves.Leaf], str]:
    def has_back(piece: Piece) -> bool:
        return choices.backs and piece.back is not None and leaves.fits_a_page(piece)

    both = list(leaves.two_sided([each for each in pieces if has_back(each)]))
    single = list(leaves.one_sided([each for each in pieces if not has_back(each)]))
    advice = f"Print on {choices.paper.capitalize()} at 100%, not scaled to fit."
    if both:
        advice += f" Print pages 1 to {len(both)} two-sided, turned on the long edge"
        advice += f", and pages {len(both) + 1} to {len(both) + len(single)} one-sided." if single else "."
    return both + single, advice
