"""What the table says agrees with what the rules do."""

import pytest

from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.map.courses import CoursePlanner
from driftdeck.games.xia.ui.selection import MapSelection
from tests.games.xia.positions import PACK, amended, position
from tests.games.xia.ui.test_controls import NAMES, hand


def shown(scene, region):
    return parts_of(scene.game).presenter.regions(scene.state.view(0), NAMES)[region].arguments


def test_a_ship_that_can_be_rammed_is_not_called_out_of_range():
    dock = hand({"outfits": "engine-d6 missile-d8"}, {"at": 9}).pick("craft:1").dock

    assert dock.note.startswith("It is too close for a missile, and you have no blaster that you can use.")
    assert dock.note.endswith("You can still ram it.")
    assert "no missile" in hand({"outfits": "blaster-d6"}, {"at": 8}).pick("craft:1").dock.note


def test_each_way_of_gathering_is_suggested_by_name():
    places = hand({}, sectors="lost-sector the-grinder outpost-338").dock.places

    assert [each.label for each in places if each.icon == "gather"] == ["Mine Spice", "Quarry Ember"]


@pytest.mark.parametrize(
    ("defence", "totals"), [(0, "18 against 0:"), (3, "3 (pierced down to 0):"), (6, "6 (pierced down to 2):")]
)
def test_piercing_is_told_as_a_loss_to_the_defence(defence, totals):
    event = {"kind": "resolved", "ship": 0, "target": 1, "attack": 18, "defence": defence, "pierced": 4, "damage": 16}

    assert totals in parts_of(position({}).game).presenter.line(event, NAMES).text


def test_only_an_npc_that_attacks_bears_a_grudge():
    scene = position({}, npcs={"merchant": {"at": 9, "grudge": 0}, "scoundrel": {"at": 11, "grudge": 0}})

    assert [npc["role"] for npc in shown(scene, "npcs")["npcs"] if "grudge" in npc["state"]] == ["scoundrel"]


@pytest.mark.rule("XIA-13.2a")
def test_an_event_says_in_which_round_it_ends():
    scene, said = position({}, turn=1, events=["Solar Flare", "Gate Strike"]), set()

    def flare_is_over():
        said.update((card.name, ending) for card, ending, _ in shown(scene, "notices")["events"])
        return len(scene.view["events"]) == 1

    scene.pass_until(flare_is_over)
    assert said == {
        ("Solar Flare", "Ends in round 2, after Bo's turn"),
        ("Gate Strike", "Ends in round 3, after Bo's turn"),
    }
    assert (scene.view["round"], scene.view["turn"]) == (2, 1)


@pytest.mark.rule("XIA-2.5")
def test_a_new_ship_comes_with_full_energy():
    scene = position({"at": "azure 10", "credits": 5000, "energy": 1}).play("end", "ship the-krembler")

    assert scene.me.energy == PACK.ships[scene.me.hulls[-1]].energy


def test_a_place_that_is_safe_to_reach_is_not_passed_over_for_a_farther_one():
    scene = position({"at": 17}, sectors="lost-sector the-grinder")
    scene = amended(scene, lambda saved: saved["map"]["tiles"][1].update(comet=6))  # far from where its path is entered
    decision = Decision(scene.state.seen_by(0), Words(PACK, parts_of(scene.game).rules.catalogue))
    planner = CoursePlanner(decision, False)
    courses = {
        space: course for space in decision.board.spaces if (course := planner.plot(MapSelection(f"hex:{space}")))
    }
    safe = [space for space, course in courses.items() if not course.risks and planner.is_vacant(space)]
    tolls = planner.router(decision.captain.space).cost
    pairs = [(a, b) for a in safe for b in safe if courses[a].cost < courses[b].cost and tolls[a] > tolls[b]]

    assert pairs
    assert [planner.nearest(pair.__contains__) for pair in pairs] == [near for near, _ in pairs]
