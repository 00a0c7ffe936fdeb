"""The pack in play, as a table's rules list it."""

from dataclasses import dataclass

from driftdeck.engine.parts import GameParts
from driftdeck.games import bundled_pack
from driftdeck.packs.differences import plain_name, plain_value
from driftdeck.packs.layout import layout_of
from driftdeck.web.render.shapes import drawn_if_a_shape


@dataclass(frozen=True)
class Listing:
    title: str
    heads: list[str]
    rows: list[list[str]]


def listings_of(parts: GameParts) -> list[Listing]:
    """The pack's settings and tables in full, but for those that are as in the newest bundled pack."""
    own, usual = parts.content.model_dump(mode="json"), bundled_pack(parts.box.name).content.model_dump(mode="json")
    layout, listings = layout_of(type(parts.content)), []
    if any(own[name] != usual.get(name) for name in layout.settings):
        rows = [[plain_name(name), plain_value(own[name]), each.note] for name, each in layout.settings.items()]
        listings.append(Listing("Figures", ["Figure", "Is", "Means"], rows))
    for name, table in layout.tables.items():
        if own[name] != usual.get(name):
            columns = [each for each in table.columns if any(row.get(each) not in (None, "") for row in own[name])]
            rows = [[drawn_if_a_shape(plain_value(row.get(each), empty="")) for each in columns] for row in own[name]]
            listings.append(Listing(plain_name(name), [plain_name(each) for each in columns], rows))
    return listings
