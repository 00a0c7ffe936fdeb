import csv
import random
import re
import shutil
from collections import Counter

import pytest

import driftdeck
from driftdeck import BadInput
from driftdeck.games import find_box
from driftdeck.games.xia.content.schema import slug
from driftdeck.games.xia.content.vocabulary import VOCABULARY
from driftdeck.games.xia.model.hexes import touch
from tests.games.xia.positions import GAME, PACK, edited
from tests.support.playing import new_match, play_on, random_decisions

SECTORS = {row.name: row for row in PACK.sectors}
OUR_SECTORS = {
    "Tig": "planet gravity", "Kei": "planet gravity", "Ferren's Call": "gravity", "Blench": "ice comet",
    "The Grinder": "ice comet", "Neo Vostok": "ice comet", "Calakus": "dead_world", "Tafjur": "dead_world",
    "Ruins of Drelmoth": "dead_world", "Samara Gate": "gate",
}  # fmt: skip
SIZES = {"planet": (3, 7), "ice": (5, 8), "comet": (6, 12), "gravity": (4, 8), "dead_world": (3, 7), "gate": (3, 3)}


def table(heading):
    """The cells of the first table after a heading of the rules page."""
    page = (find_box(GAME).folder / "rules.md").read_text("utf-8")
    rows = re.search(r"(?:^\|.*\n)+", page[page.index(heading) :], re.MULTILINE)[0].splitlines()[2:]
    return [[cell.strip().replace("`", "") for cell in row.split("|")[1:-1]] for row in rows]


def joined(hexes):
    reached = hexes[:1]
    for each in reached:
        reached += [other for other in hexes if other not in reached and touch(each, other)]
    return len(reached) == len(hexes)


def test_the_ships_are_those_of_the_rules():
    def printed(tier, name, hold, impulse, energy, ability):
        title, cost = re.match(r"(.+?)(?: \((\d)\))?:", ability).groups()
        return name, len(tier), (0, 5000, 8000)[len(tier) - 1], hold, int(impulse), int(energy), title, int(cost or 0)

    assert [tuple(row.model_dump().values()) for row in PACK.ships] == [printed(*row) for row in table("## C1")]


def test_the_outfits_are_those_of_the_rules():
    printed = [
        (kind.lower(), 1000 * grade, 2000 if grade == 3 else 1000, cell, 7)
        for kind, *cells in table("## C2")
        for grade, cell in enumerate(cells, 1)
    ]
    printed += [(kind, 1000, 1000, "xxx/.C.", 10) for kind in ("armor", "pod")]
    printed += [(kind, 1000, 1000, "#", 10) for kind in ("piercer", "enviro", "gts", "mcomp")]

    assert [
        (o.kind, o.price, o.resale, f"d{o.die} {o.shape}" if o.die else o.shape, o.copies) for o in PACK.outfits
    ] == printed


def test_the_tabled_sectors_are_those_of_the_rules():
    def described(row):
        kinds = ("planet", "gate", "asteroid", "debris", "nebula", "star")
        terrain = "; ".join(
            f"{row.law} " * (kind == "planet") + f"{kind} {getattr(row, kind)}" for kind in kinds if getattr(row, kind)
        )
        work = [
            ("buy", row.buy, row.buy_hex),
            ("sell", row.sell, row.sell_hex),
            (row.gather, row.gather_cube, row.gather_hex),
        ]
        other = ", ".join(" ".join(map(str, each)) for each in work if each[1]) or "the Kiln" * (row.special == "kiln")
        points = [str(each or "") for each in (row.spawn, row.mission, row.exploration)]
        return [str(row.number or "-"), row.name, terrain or "empty", *points, other]

    assert [described(row) for row in PACK.sectors if row.name not in OUR_SECTORS] == table("## C3")
    entrances = {row.number: row.entrance for row in PACK.sectors if row.number and row.planet}
    assert entrances == {1: "5 1", 2: "5 1", 3: "14 17", 4: "5 1", 5: "5 1", 6: "14 17", 18: "10 5"}
    loop = sorted((row.merchant_stop, row.name) for row in PACK.sectors if row.merchant_stop)
    assert [name for _, name in loop] == ["Doravin V", "Azure", "Kemplar II", "Neo Damascus", "Lunari"]


@pytest.mark.parametrize("name", OUR_SECTORS)
def test_our_sectors_keep_to_their_bounds(name):
    row = SECTORS[name]
    sizes = {kind: len(row.hexes(kind)) for kind in SIZES if row.hexes(kind)}

    assert set(sizes) == set(OUR_SECTORS[name].split())
    assert all(SIZES[kind][0] <= size <= SIZES[kind][1] for kind, size in sizes.items())
    assert len(row.hexes("second_gravity")) in (0, 4, 5, 6, 7, 8)
    assert all(joined(row.hexes(kind)) for kind in ("planet", "dead_world", "gate"))
    assert (row.spawn, row.buy, row.sell, bool(row.mission)) == (None, None, None, True)
    assert len(row.hexes("exploration")) == {"Ferren's Call": 2, "Samara Gate": 0}.get(name, 1)
    assert row.relics == {"Calakus": 3, "Tafjur": 3, "Ruins of Drelmoth": 4}.get(name)
    assert (row.law, bool(row.trade_hex)) == {"Tig": ("neutral", False), "Kei": ("outlaw", True)}.get(
        name, (None, False)
    )
    assert (row.gather, row.gather_cube) == (("quarry", "Ember") if name in ("Blench", "The Grinder") else (None, None))
    assert set(row.hexes("dig_hex")) <= set(row.hexes("dead_world"))
    dragging = set(row.hexes("gravity")[:-1] + row.hexes("second_gravity")[:-1])
    assert not dragging & {each for column in ("mission", "exploration", "trade_hex") for each in row.hexes(column)}


@pytest.mark.rule("XIA-12.3")
def test_the_missions_have_their_counts_and_pay_and_are_spread_over_the_map():
    printed = {
        (kind, int(re.match(r"[\d,]+", pay)[0].replace(",", ""))): int(n) for kind, n, _, pay in table("XIA-12.3b")
    }
    named = Counter(name for row in PACK.missions for name in (row.site, row.delivery) if name)

    assert Counter((row.kind, row.pay) for row in PACK.missions) == printed
    assert set(named) == {row.name for row in PACK.sectors if row.mission or row.special == "kiln"}
    at_the_start = [count for name, count in named.items() if SECTORS[name].number or SECTORS[name].special == "kiln"]
    assert 3 * sum(at_the_start) >= 2 * named.total()
    assert f"and not {named['Nyr']} |" in find_box(GAME).rules_page()
    numbered = [count for name, count in named.items() if SECTORS[name].number]
    assert max(numbered) <= 2 * min(numbered)


@pytest.mark.rule("XIA-5.3", "XIA-5.4", "XIA-11.4", "XIA-13.1", "XIA-13.2")
def test_the_other_decks_have_their_counts_and_bounds():
    tokens = Counter()
    for row in PACK.tokens:
        tokens[row.set, row.effect] += row.copies
    assert list(tokens.values()) == [7, 7, 7, 5, 5, 5, 10, 5]
    assert [(row.credits, row.cubes, row.mod, row.copies) for row in PACK.relics] == [
        (3000, 0, False, 5),
        (2000, 2, False, 5),
        (2000, 0, True, 5),
    ]
    page = " ".join(find_box(GAME).rules_page().replace(",", "").split())
    assert f"Title spaces: {PACK.title_spaces}." in page
    assert f"Event spaces: {PACK.event_spaces}." in page

    worth = Counter(row.fame for row in PACK.titles)
    assert (worth.total(), max(abs(worth[fame] - about) for fame, about in ((1, 12), (2, 10), (3, 6))) <= 2) == (
        28,
        True,
    )
    for row in PACK.titles:
        (skill,) = VOCABULARY.parse(row.skill, "skill")
        assert 0 < skill.arguments[1] <= (1 if skill.word == "bonus" else 1000)
    assert len(PACK.events) == 22
    for row in PACK.events:
        calls = [
            call
            for text, kind in ((row.now, "effect"), (row.during, "rule"), (row.then, "outcome"))
            for call in VOCABULARY.parse(text, kind)
        ]
        assert row.rounds <= 3
        assert sum(call.arguments[-1] for call in calls if call.word in ("fame", "race", "tour")) <= 2


@pytest.mark.parametrize(
    ("table", "column", "value", "message"),
    [
        ("ships", "hold", "##/##", "should have at least 6 cells"),
        ("ships", "ability", "TAC-Y", "TAC-X"),
        ("outfits", "shape", "U.U", "'U.U' falls apart"),
        ("outfits", "shape", "###", "should have a use space"),
        ("outfits", "die", "", "should be given for engine"),
        ("outfits", "resale", "9000", "should be no more than the price"),
        ("sectors", "planet", "5 6 20", "should be numbers from 1 to 19"),
        ("sectors", "entrance", "5 6", "should be a hex of the planet, then a neighbour outside it"),
        ("sectors", "asteroid", "5", "hex 5 is already listed under planet"),
        ("sectors", "spawn", "10", "hex 10 is listed under planet"),
        ("sectors", "comet", "1 2 8", "hex 8 follows hex 2, but is not its neighbour"),
        ("sectors", "buy_hex", "", "is needed, since buy is given"),
        ("missions", "delivery", "Azur", "'Azur' is not a sector. Did you mean 'Azure'?"),
        ("missions", "delivery", "Xia", "Xia has no mission point"),
        ("missions", "name", "???", "needs a letter or a digit"),
        ("titles", "objective", "do(scann, 2)", "Did you mean 'scan'?"),
        ("events", "now", "damage(everyone, 3)", "damage"),
        ("tokens", "cube", "Holo", "should be given if the effect is cube"),
        ("npcs", "home", "TK-421", "needs a spawn point and a Sell hex"),
    ],
)
def test_a_mistake_in_a_pack_is_placed_and_explained(tmp_path, table, column, value, message):
    pack = shutil.copytree(find_box(GAME).folder / "pack", tmp_path / "pack")
    rows = list(csv.reader((pack / f"{table}.csv").read_text("utf-8").splitlines()))
    rows[1][rows[0].index(column)] = value
    with (pack / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)

    with pytest.raises(BadInput, match=f"{table}.csv.* row 2, column {column}: .*{re.escape(message)}"):
        driftdeck.load(GAME, pack=pack)


def test_the_kilns_sector_is_not_one_of_the_five_that_captains_start_in():
    rows = [row.model_dump() for row in PACK.sectors if row.number in (2, 3, 4, 5)]
    nyr = SECTORS["Nyr"].model_dump() | {"number": 9, "spawn": 1}

    with pytest.raises(ValueError, match="at least 5 sectors with a spawn point"):
        edited(sectors=[*rows, nyr], missions=[])


def odd_pack(chance):
    """Valid, with tables emptied and figures at their bounds."""
    data = PACK.model_dump()
    for name in ("missions", "titles", "events", "tokens", "outfits"):
        data[name] = chance.choice([[], data[name][:1], data[name]])
    if chance.random() < 0.5:
        data["sectors"] = [
            row for row in data["sectors"] if row["special"] == "kiln" or row["number"] in (2, 3, 5, 18, 19)
        ]
        names = {slug(row["name"]) for row in data["sectors"]}
        data["missions"] = [
            row for row in data["missions"] if {slug(row["site"] or "nyr"), slug(row["delivery"])} <= names
        ]
    holds = ["######", "#/#/#/#/#/#/#", "###/#.#/###", "#######/#######/#######/#######", "#####/#...#/#...#/#####"]
    for ship, other in zip(data["ships"], chance.sample(PACK.ships, 21), strict=True):
        ship |= {"hold": chance.choice(holds), "energy": chance.choice([1, 40]), "impulse": chance.choice([1, 12])}
        ship |= {"ability": other.ability, "ability_cost": chance.choice([0, 1]), "price": chance.choice([0, 5000])}
    for npc in data["npcs"]:
        npc |= {name: chance.choice([0, 1, 20]) for name in ("move", "flee", "attack", "defence")} | {"dies_at": 4}
    for name in ("starting_credits", "repair_price", "cargo_price", "cube_value"):
        data[name] = chance.choice([0, 1000, 99_000])
    return data | {"event_spaces": "1 2 3 4 5 6", "title_spaces": chance.choice(["", "1 2 3 4"])}


def play_odd_pack(seed, rounds=6):
    chance = random.Random(seed)
    switches = {name: chance.random() < 0.5 for name in ("nyr", "economy", "embers_tokens")}
    game = edited(chance.randint(2, 5), switches | {"round_limit": rounds}, **odd_pack(chance))
    state = game.new(seed)
    for number, _ in enumerate(random_decisions(state, seed)):
        if number % 20 == 0:
            game.from_dict(state.to_dict())
    return state, play_on(new_match(game, seed)).state


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_an_extreme_pack_plays_to_the_end(seed):
    assert all(state.result().winners for state in play_odd_pack(seed))
