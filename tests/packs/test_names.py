"""Different names are different cards, and one name is the same however its apostrophe was typed."""

import json
import re
from types import SimpleNamespace

import pytest

from driftdeck.engine.content import NameIndex
from driftdeck.engine.parts import make_game
from driftdeck.games import bundled_pack, match_of, read_pack
from driftdeck.packs.reading import Files
from driftdeck.packs.writing import folder_files
from driftdeck.web.render.screen import Screen
from tests.packs.test_files import zipped
from tests.support.playing import new_match, play_on

# The tables whose rows have ids, and the columns that refer to their names.
NAMED = {
    "planet-plunder": {"planets": []},
    "spaceshipped": {
        "resources": ["item", "abilities", "orbital_effects", "planetside_effects", "on_capture"],
        "cards": [],
        "colonies": ["colony"],
    },
    "space-bastards": {"races": [], "planets": [], "actions": []},
    "dead-space": {"factions": ["faction"], "cards": ["cards", "abilities"], "armies": []},
    "xia": {"sectors": ["site", "delivery", "home"]}
    | {table: [] for table in ("ships", "outfits", "missions", "titles", "events", "tokens", "relics")},
}


def index(*names, reserved=()):
    return NameIndex([SimpleNamespace(name=name) for name in names], reserved)


def test_a_later_name_gets_a_suffix_that_no_other_name_wants():
    ids = index("Militia", "Militia+", "Militia 2", "Base!", "कि", "की", reserved=["base"]).ids

    assert list(ids.values()) == ["militia", "militia-3", "militia-2", "base-2", "क", "क-2"]


def test_punctuation_counts_only_where_it_tells_names_apart():
    names = index("Militia", "Militia+", "Tip-Off")

    assert list(map(names.find, ["MILITIA", "militia +", "tip off", "Tip"])) == ["Militia", "Militia+", "Tip-Off", None]


def alike(game):
    """The bundled pack, in which each table's names differ only in their punctuation."""
    bundled = bundled_pack(game)
    data = bundled.content.model_dump(mode="json")
    for table, references in NAMED[game].items():
        marks = (f"{row:b}".translate(str.maketrans("01", "!+")) for row in range(len(data[table])))
        new = {row["name"]: f"Alike {table}{mark}" for row, mark in zip(data[table], marks, strict=True)}
        written = re.compile("|".join(map(re.escape, sorted(new, key=len, reverse=True))))
        for row in data[table]:
            row["name"] = new[row["name"]]
        for row in (row for rows in data.values() if isinstance(rows, list) for row in rows):
            for column in set(references) & row.keys():
                row[column] = written.sub(lambda found, new=new: new[found[0]], row[column] or "") or row[column]
    return bundled.box, bundled.box.content_model.model_validate(data)


@pytest.mark.parametrize("name", NAMED)
def test_names_whose_ids_collide_play_save_and_draw(name):
    box, content = alike(name)
    game = make_game(box, None, content, {})
    match = new_match(game, 3)
    play_on(match, until=lambda match: len(match.moves) == 120)

    saved = match.state.to_dict()
    assert game.from_dict(json.loads(json.dumps(saved))).to_dict() == saved
    assert match_of(match.record()).state.to_dict() == saved
    assert "Alike" in json.dumps(Screen().frame(match, 0, {}))


def test_an_apostrophe_is_the_same_straight_or_curled():
    bundled = bundled_pack("spaceshipped")
    files = {name: raw.decode("utf-8-sig") for name, raw in folder_files(bundled.box, bundled.content).items()}
    colony = bundled.content.colonies[0].name
    for file, text in files.items():
        mark = "\u2019" if file == "cards.csv" else "'"
        files[file] = text.replace(colony, f"Cook{mark}s Rest")
        mark = "\u2019" if file == "resources.csv" else "'"
        files[file] = files[file].replace("Spice", f"Cook{mark}s Spice")

    content = read_pack(Files("The file", zipped(files)), None).content

    assert "Cook's Rest" in [card.colony for card in content.cards]
    assert "Cook\u2019s Spice" in [card.item for card in content.cards]


def test_a_changed_row_is_found_by_either_apostrophe():
    sectors = bundled_pack("xia").content.sectors
    name = next(sector.name for sector in sectors if "'" in sector.name)
    table = "name,number\n" + name.replace("'", "\u2019")

    assert read_pack(Files("sectors.csv", table.encode()), "xia").content.sectors == sectors


def test_an_accent_typed_apart_finds_its_name():
    assert index("Éris").find("E\u0301ris") == "Éris"
