import json
import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from driftdeck.games import BUNDLED, bundled_pack, open_pack
from driftdeck.packs.art import read_picture, with_art
from driftdeck.web.printing import leaves
from driftdeck.web.printing.chromium import opened
from driftdeck.web.printing.kit import changed_pieces, kit_of
from driftdeck.web.printing.sheets import Choices, sheets_page
from tests.support.commands import cli as cli
from tests.support.pictures import GAME, pack_with_art, picture


@pytest.mark.parametrize("name", BUNDLED)
def test_every_game_prints_its_oldest_pack_alone_and_with_art(name):
    pack, red = bundled_pack(name, 1), read_picture(picture(), "it")
    keys = {each.art_key for each in kit_of(pack).pieces} - {""}
    for key in keys:
        pack = with_art(pack, key, red)
    page = sheets_page(pack, Choices())
    styles = page[: page.index("</style>")]

    assert {key.partition("/")[0] for key in keys} == set(pack.box.part("printing").PICTURED)
    assert [each.name for each in kit_of(pack).pieces if each.art_key and red[0] not in each.front] == []
    assert "/static/" not in page
    assert "@import" not in styles
    assert styles.count("{") == styles.count("}")
    assert page.count('class="leaf"') == page.count('<p class="caption">') == page.count("print and play ·") - 1


def test_each_back_lies_behind_its_front():
    pieces = [each for each in kit_of(bundled_pack("spaceshipped")).pieces if each.copies]
    sides, back_of = list(leaves.two_sided(pieces)), {each.front: each.back for each in pieces}

    assert len(sides[0].spots) == 9
    for fronts, backs in zip(sides[::2], sides[1::2], strict=True):
        turned = {(round(leaves.WIDTH - each.x - each.width), each.y): each.face for each in backs.spots}
        assert turned == {(round(each.x), each.y): back_of[each.face] for each in fronts.spots}


def test_a_boards_parts_cover_it():
    (board,) = [each for each in kit_of(bundled_pack("dead-space")).pieces if each.kind == "board"]
    parts = [spot for leaf in leaves.one_sided([board]) for spot in leaf.spots]

    assert len({(each.left, each.top) for each in parts}) == len(parts) > 1
    assert sum(each.width * each.height for each in parts) == pytest.approx(board.width * board.height)
    assert all(each.width <= leaves.WIDTH and each.height <= leaves.HEIGHT for each in parts)


def test_only_what_changed_is_printed_again(tmp_path, cli):
    folder = pack_with_art(tmp_path)
    (folder / "planets.csv").write_text("name,look,art\nMars,,red.png\nVenus,storm,\n")
    (folder / "actions.csv").write_text("card,count\nShield,9\nAttack,1\n")
    changed = changed_pieces(kit_of(open_pack(folder, GAME)).pieces, kit_of(bundled_pack(GAME)).pieces)

    wanted = {"Mars": 3, "Secret Mars": 1, "Venus": 3, "Secret Venus": 1, "Shield": 2}
    assert {each.name: each.copies for each in changed if each.copies} == wanted
    assert "nothing to print" in cli(f"pack print {GAME} it.html --since {GAME}", status=2).err
    assert ".html or .pdf" in cli(f"pack print {GAME} it.png", status=2).err


@pytest.mark.browser
def test_long_text_is_reported_and_fitted_on_pages_of_true_size(tmp_path):
    (tmp_path / "cards.csv").write_text(f"name,text\nMilitia,{'WOW MUM ' * 50}\n")
    pack, since = open_pack(tmp_path, "dead-space"), bundled_pack("dead-space", 1)
    with opened(sheets_page(pack, Choices(shop=True), since=since)) as (tab, too_long):
        card, text = (tab.locator(each).first.bounding_box() for each in (".piece", ".ds-card-text"))
        boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", tab.pdf(prefer_css_page_size=True))

    assert too_long == ["The text of Militia does not fit, and was made smaller."]
    assert (card["width"], card["height"]) == pytest.approx((2.5 * 96, 3.5 * 96), abs=0.1)
    assert text["y"] + text["height"] < card["y"] + card["height"]
    assert len(boxes) == 2 * pack.content.most_copies
    assert tuple(map(float, boxes[0])) == pytest.approx((2.75 * 72, 3.75 * 72), abs=1)


@pytest.mark.browser
def test_tabletop_simulator_gets_every_copy_on_sheets_that_it_can_read(tmp_path, cli):
    cli(f"pack tabletop {GAME} box --pack", pack_with_art(tmp_path))
    deck, _ = json.loads((tmp_path / f"box/{GAME}.json").read_text())["ObjectStates"]
    content, (sheet,) = bundled_pack(GAME).content, deck["CustomDeck"].values()
    faces = Image.open(Path(sheet["FaceURL"].removeprefix("file://")))
    row, column = divmod(
        next(each["CardID"] for each in deck["ContainedObjects"] if each["Nickname"] == "Mars") % 100, 10
    )

    wanted = {each.name: each.areas for each in content.planets} | {each.card: each.count for each in content.actions}
    assert Counter(each["Nickname"] for each in deck["ContainedObjects"]) == wanted
    assert deck["DeckIDs"] == [each["CardID"] for each in deck["ContainedObjects"]]
    assert faces.size == (sheet["NumWidth"] * 400, sheet["NumHeight"] * 560) == (4000, 1120)
    assert faces.getpixel((column * 400 + 60, row * 560 + 200)) == pytest.approx((255, 0, 0), abs=8)
