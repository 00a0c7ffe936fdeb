"""What holds in every game, seen in seeded random ones."""

import random
from itertools import combinations

import pytest

from driftdeck.engine.game import position_in
from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.model.hexes import PLACES, STEPS, SYMBOLS
from tests.games.xia.positions import PACK, Scene, load, position
from tests.support.playing import random_decisions

SIDES = [(5, -3), (3, 2), (-2, 5), (-5, 3), (-3, -2), (2, -5)]


def hexes_of(tile):
    """XIA-4.1, XIA-4.2: each hex's place on the map."""
    places = PLACES
    for _ in range(tile["turns"]):
        places = [(-r, q + r) for q, r in places]
    return [(tile["q"] + q, tile["r"] + r) for q, r in places]


def symbol(tile, side):
    return SYMBOLS[(side - tile["turns"]) % 6]


def explored(seed):
    """Scans from random edges until every sector is laid. Yields the scene, and the hex and direction of each scan."""
    chance, game = random.Random(seed), load(2)
    scene = position({"at": 8}, game=game)
    saved = scene.state.to_dict()
    while scene.view["supplies"]["sectors"]:
        taken = [each["space"] for each in saved["position"]["captains"][1:] + saved["position"]["npcs"]]
        board, tileset = position_in(scene.state).board, parts_of(game).rules.catalogue.tileset
        edges = [
            (space, way)
            for space in board.spaces
            for way in range(6)
            if board.beside(space, way) < 0
            and tileset.is_plain(space)
            and not tileset.in_kiln(space)
            and tileset.name(space) not in taken
        ]
        space, way = chance.choice(edges)
        saved["position"]["captains"][0] |= {"space": tileset.name(space), "haven": tileset.name(space), "energy": 8}
        scene = Scene(game, game.from_dict(saved)).play(f"scan {('n', 'ne', 'se', 's', 'sw', 'nw')[way]}")
        saved = scene.state.to_dict()
        yield scene, space, way


@pytest.mark.rule("XIA-4.2", "XIA-4.3")
@pytest.mark.parametrize("seed", range(3))
def test_tiles_never_overlap_or_leave_gaps_and_the_explored_edge_matches(seed):
    for scene, space, way in explored(seed):
        *older, new = scene.view["map"]["tiles"]
        origin = next(tile for tile in older if tile["sector"] == space // 19)
        (q, r), side = hexes_of(origin)[space % 19], SIDES.index((new["q"] - origin["q"], new["r"] - origin["r"]))
        assert (q + STEPS[way][0], r + STEPS[way][1]) in hexes_of(new)
        assert symbol(origin, side) == symbol(new, side + 3)

    tiles = scene.view["map"]["tiles"]
    covered = {place for tile in tiles for place in hexes_of(tile)}
    assert len(covered) == 19 * len(PACK.sectors)
    centres = {(tile["q"], tile["r"]) for tile in tiles}
    for tile in tiles:
        for q, r in {(q + dq, r + dr) for q, r in hexes_of(tile) for dq, dr in STEPS} - covered:
            # A hex that is not covered belongs to the place of exactly one neighbouring sector, which is empty.
            owners = [
                (tile["q"] + a, tile["r"] + b) for a, b in SIDES if (q - tile["q"] - a, r - tile["r"] - b) in PLACES
            ]
            assert len(owners) == 1
            assert owners[0] not in centres


@pytest.mark.rule("XIA-8.2")
def test_sight_is_symmetric():
    *_, (scene, _, _) = explored(3)
    board = position_in(scene.state).board
    seen = [
        (board.sees(one, other), board.sees(other, one))
        for one, other in combinations(board.spaces, 2)
        if board.range(one, other) <= 8
    ]

    assert set(seen) == {(True, True), (False, False)}


def shape_of(outfit, square, turn):
    """Each square that it covers, with its mark, worked out afresh from the pack."""
    marks = {(y, x): mark for y, row in enumerate(outfit.shape.split("/")) for x, mark in enumerate(row) if mark != "."}
    marks = {(y, -x if turn >= 4 else x): mark for (y, x), mark in marks.items()}
    for _ in range(turn % 4):
        marks = {(x, -y): mark for (y, x), mark in marks.items()}
    top, left = min(place for place, mark in marks.items() if mark != "x")
    return {square + 9 * (y - top) + x - left: mark for (y, x), mark in marks.items()}


@pytest.mark.rule("XIA-3.1", "XIA-3.7")
@pytest.mark.parametrize("seed", range(3))
def test_a_hold_never_holds_more_than_fits(seed):
    rich = {"at": "smugglers-den 18", "credits": 90_000, "cargo": "urn holo*3"}
    scene = position(
        rich, rich | {"at": "azure 5"}, rich | {"at": "loath 11"}, game=load(round_limit=8, fame_target=40)
    )
    fullest = 0
    for seat, _ in random_decisions(scene.state, seed):
        captain = scene.state.view(None)["captains"][seat]
        rows = PACK.ships[captain["hulls"][-1]].hold.split("/")
        cells = {9 * (y + 1) + x + 1 for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
        fitted, pods = [], set()
        for each in captain["outfits"]:
            outfit = PACK.outfits[each["outfit"]]
            shape = shape_of(outfit, each["square"], each["turn"])
            assert all((square in cells) == (mark != "x") for square, mark in shape.items())
            fitted += [] if outfit.kind in ("piercer", "enviro") else shape
            pods |= set(shape) if outfit.kind == "pod" else set()
        laden = [square for load in captain["cargo"] for square in load["squares"]]
        assert (len(fitted), len(laden)) == (len(set(fitted)), len(set(laden)))
        assert set(laden) <= (cells - set(fitted) | pods) - {*captain["damage"], *captain["ice"]}
        fullest = max(fullest, len(cells & {*fitted, *laden}) / len(cells))
    assert fullest > 0.8
