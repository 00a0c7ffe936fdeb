import random
from functools import cache

import pytest

from driftdeck.games.space_bastards.model.packing import Packer
from driftdeck.games.space_bastards.model.race_counts import from_list
from driftdeck.packs.shapes import cells_of


@cache
def placements(grid, shape):
    """Worked out with complex numbers, to share nothing with the packer."""
    points, found = [complex(*cell) for cell in shape], set()
    for turn in (1, 1j, -1, -1j):
        for cell in grid:
            moved = [(point - points[0]) * turn + complex(*cell) for point in points]
            found.add(frozenset((int(point.real), int(point.imag)) for point in moved))
    return {spot for spot in found if spot <= set(grid)}


def brute_force(grid, covered, piece):
    """Every set of cells that is covered once the piece is added, in every way, to each of those `covered`."""
    spots = [sum(1 << grid.index(cell) for cell in spot) for spot in placements(grid, piece)]
    return {taken | spot for taken in covered for spot in spots if not taken & spot}


def blob(chance, cells, side):
    found = {(chance.randrange(side), chance.randrange(side))}
    while len(found) < cells:
        row, column = chance.choice(sorted(found))
        down, across = chance.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if 0 <= row + down < side and 0 <= column + across < side:
            found.add((row + down, column + across))
    return cells_of("/".join("".join(".#"[(row, column) in found] for column in range(side)) for row in range(side)))


@pytest.mark.rule("SB-3")
def test_the_packer_agrees_with_brute_force_and_its_layouts_are_real():
    chance, fitted, refused_despite_area = random.Random(1), 0, 0
    for _ in range(700):
        grid = blob(chance, chance.randint(4, 14), 4)
        shapes = [blob(chance, chance.randint(1, 5), 4) for _ in range(5)]
        packer = Packer(grid, shapes)
        races, ways = [], {0}
        while sum(len(shapes[race]) for race in races) <= len(grid):
            races.append(chance.randrange(5))
            counts = [races.count(race) for race in range(5)]
            fits = packer.fits(from_list(counts))
            ways = brute_force(grid, ways, shapes[races[-1]])
            assert fits == bool(ways)
            if not fits:
                refused_despite_area += sum(len(shapes[race]) for race in races) <= len(grid)
                continue
            fitted += 1
            layout = packer.layout(from_list(counts))
            covered = [cell for spots in layout for spot in spots for cell in spot]
            assert [len(spots) for spots in layout] == counts
            assert len(covered) == len(set(covered))
            assert all(frozenset(spot) in placements(grid, shapes[race]) for race in range(5) for spot in layout[race])

    assert min(fitted, refused_despite_area) > 100


@pytest.mark.rule("SB-3")
def test_a_token_may_be_rotated_but_not_mirrored():
    shapes = [cells_of(text) for text in ("##./.##", ".##/##.", "#", "#", "#")]

    assert Packer(cells_of(".#/##/#."), shapes).load(0).room() == 0b11101
