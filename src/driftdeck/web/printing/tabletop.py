"""Tabletop Simulator's files: sheets of cards, a picture of each other piece, and a saved object that loads them."""

import io
import itertools
import json
import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup
from PIL import Image

from driftdeck.engine.content import id_of
from driftdeck.packs.reading import Pack
from driftdeck.web.printing.chromium import opened
from driftdeck.web.printing.kit import Piece
from driftdeck.web.printing.sheets import check_amount, printable_kit, standalone

COLUMNS, ROWS = 10, 7
MOST_PIXELS = 4096
SCALE = 5 / 3
CARD = (400, 560)  # pixels, at that scale
FACES_A_SHOT = 30
TILE_MILLIMETRES = 58  # the height of a tile of scale 1, beside a card of scale 1
BOXES = "row => [...row.children].map(each => [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight])"

Thing = dict[str, Any]


def tabletop_files(pack: Pack, address_of: Callable[[str], str]) -> tuple[dict[str, bytes], list[str]]:
    """By name, and the report on text that is too long. `address_of` says where the game will find a file."""
    kit = printable_kit(pack)
    pieces = [each for each in kit.pieces if each.copies]
    check_amount(pieces)
    faces = list(dict.fromkeys(face for each in pieces for face in (each.front, each.back) if face))
    boards = {each.front for each in pieces if each.kind == "board"}
    rows = [*_batches([each for each in faces if each not in boards], FACES_A_SHOT), *([each] for each in boards)]
    pictures: dict[Markup, Image.Image] = {}
    with opened(standalone("printing/faces.html", pack, kit, pack.pictures, rows=rows), SCALE) as (tab, too_long):
        for row, element in zip(rows, tab.locator(".faces").all(), strict=True):
            shot = Image.open(io.BytesIO(element.screenshot(omit_background=True))).convert("RGBA")
            for face, (x, y, width, height) in zip(row, element.evaluate(BOXES), strict=True):
                left, top, right, bottom = (round(each * SCALE) for each in (x, y, x + width, y + height))
                pictures[face] = shot.crop((left, top, right, bottom))
    box = _Box(pictures, address_of)
    groups = [[each for each in pieces if each.group == name] for name in dict.fromkeys(each.group for each in pieces)]
    things = [thing for group in groups for thing in box.things(group)]
    for number, thing in enumerate(things):
        thing["Transform"] |= {"posX": number % 8 * 4.0, "posY": 1.0 + number * 0.1, "posZ": number // 8 * -5.0}
    saved = {
        "SaveName": f"{pack.box.title} (unofficial)",
        "GameMode": "",
        "Table": "",
        "Sky": "",
        "ObjectStates": things,
    }
    return {**box.files, f"{pack.box.name}.json": json.dumps(saved, indent=1).encode()}, too_long


def address_in(folder: Path) -> Callable[[str], str]:
    return lambda name: "file:///" + (folder.resolve() / name).as_posix().lstrip("/")


class _Box:
    """Makes the objects, and gathers in `files` the pictures that they name."""

    def __init__(self, pictures: dict[Markup, Image.Image], address_of: Callable[[str], str]) -> None:
        self.files: dict[str, bytes] = {}
        self._pictures = pictures
        self._address_of = address_of
        self._sheet_numbers = itertools.count(1)

    def things(self, group: list[Piece]) -> list[Thing]:
        if group[0].kind == "card":
            return [self._deck(group)]
        tiles = [tile for each in group for tile in [self._tile(each)] * each.copies]
        return tiles if len(tiles) == 1 else [_thing("Bag", group[0].group, ContainedObjects=tiles)]

    def _deck(self, group: list[Piece]) -> Thing:
        """A card's id is its sheet's number, then two digits for its place there."""
        sheets: dict[str, Thing] = {}
        cards: list[Thing] = []
        for batch in _batches(group, COLUMNS * ROWS):
            number, sheet = next(self._sheet_numbers), self._sheet(batch)
            sheets[str(number)] = sheet
            for place, each in enumerate(batch):
                card = _thing("Card", each.name, CardID=number * 100 + place, CustomDeck={str(number): sheet})
                cards += [card] * each.copies
        if len(cards) == 1:
            return cards[0]
        ids = [card["CardID"] for card in cards]
        deck = _thing("DeckCustom", group[0].group, DeckIDs=ids, CustomDeck=sheets, ContainedObjects=cards)
        deck["Transform"]["rotZ"] = 180  # face down
        return deck

    def _sheet(self, cards: Sequence[Piece]) -> Thing:
        columns = max(2, min(COLUMNS, len(cards)))
        rows = max(2, math.ceil(len(cards) / columns))  # the game reads no sheet smaller than 2 by 2
        backs = [self._pictures[each.back or each.front] for each in cards]
        unique = len({each.back for each in cards}) > 1
        fronts = _grid([self._pictures[each.front] for each in cards], columns, rows)
        back = _grid(backs, columns, rows) if unique else _grid(backs[:1], 1, 1)
        return {
            "FaceURL": self._file(f"{cards[0].group} faces", fronts),
            "BackURL": self._file(f"{cards[0].group} back", back),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,  # so that the last place holds a card like any other
            "UniqueBack": unique,
        }

    def _tile(self, piece: Piece) -> Thing:
        image: Thing = {"ImageURL": self._file(piece.name, self._pictures[piece.front])}
        if piece.shaped and not piece.back:
            kind, image["CustomToken"] = "Custom_Token", {"Thickness": 0.1, "MergeDistancePixels": 5}
        else:
            kind, image["CustomTile"] = "Custom_Tile", {"Type": 0, "Thickness": 0.1, "Stretch": True}
            image["ImageSecondaryURL"] = piece.back and self._file(f"{piece.name} back", self._pictures[piece.back])
        tile = _thing(kind, piece.name, CustomImage={key: value or "" for key, value in image.items()})
        tile["Transform"] |= dict.fromkeys(("scaleX", "scaleZ"), round(piece.height / TILE_MILLIMETRES, 3))
        return tile

    def _file(self, title: str, picture: Image.Image) -> str:
        name = f"{len(self.files) + 1:03}-{id_of(title.encode('ascii', 'ignore').decode())}.png"
        picture.thumbnail((MOST_PIXELS, MOST_PIXELS))
        picture.save(raw := io.BytesIO(), "PNG", compress_level=3)
        self.files[name] = raw.getvalue()
        return self._address_of(name)


def _thing(kind: str, name: str, **more: Any) -> Thing:
    """Square brackets in a name would be read as styles."""
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
    nickname, white = name.replace("[", "(").replace("]", ")"), {"r": 1, "g": 1, "b": 1}
    return {"Name": kind, "Nickname": nickname, "Transform": place, "ColorDiffuse": white, **more}


def _grid(cards: list[Image.Image], columns: int, rows: int) -> Image.Image:
    sheet = Image.new("RGB", (columns * CARD[0], rows * CARD[1]))
    for place, card in enumerate(cards):
        sheet.paste(card.resize(CARD), (place % columns * CARD[0], place // columns * CARD[1]))
    return sheet


def _batches(items: list[Any], size: int) -> Iterator[list[Any]]:
    return (items[start : start + size] for start in range(0, len(items), size))
