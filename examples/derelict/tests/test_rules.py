import pytest

import driftdeck


def after(*notations, **options):
    state = driftdeck.load("derelict", players=2, **options).new(seed=1)
    for notation in notations:
        (seat,) = state.to_act()
        state.apply(seat, state.parse(seat, notation))
    return state


def test_only_the_scanner_sees_inside_until_the_crate_is_hauled():
    scanned, hauled = after("scan 4"), after("scan 4", "haul 4")
    cargo = hauled.view(None)["bays"][3]["cargo"]

    assert [scanned.view(seat)["bays"][3]["cargo"] for seat in (0, 1, None)] == [cargo, None, None] != [None] * 3


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        (["scan 1", "scan 1"], "DE-2"),
        (["scan 1", "scan 2", "scan 3", "scan 4"], "DE-2"),
        (["tag 1", "tag 2"], "DE-3"),
        (["tag 1", "haul 2", "haul 1"], "DE-3"),
        (["haul 1", "haul 1"], "DE-4"),
    ],
)
def test_only_the_last_move_is_refused(moves, rule):
    after(*moves[:-1])
    with pytest.raises(driftdeck.IllegalMove, match=rule):
        after(*moves)


def test_thrift_pays_for_unused_scans():
    moves = ["scan 1", *(f"haul {number}" for number in range(1, 7))]
    first, second = after(*moves, thrift=False).result().scores

    assert after(*moves).result().scores == [first + 2, second + 3]


def test_a_saved_state_with_another_cargo_is_refused():
    saved = after().to_dict()
    saved["position"]["bays"][0]["cargo"] = "Gold"
    with pytest.raises(driftdeck.BadInput, match="not those of the pack"):
        driftdeck.load("derelict", players=2).from_dict(saved)
