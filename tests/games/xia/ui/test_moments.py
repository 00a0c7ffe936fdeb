"""What the table stops to show."""

from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from tests.games.xia.positions import position


def shown(scene, reader):
    events = [event.seen_by(reader) for event in scene.log]
    found = parts_of(scene.game).presenter.moments(events, Names(["Ada", "Bo", "Cy"], reader))
    return [(each.headline, each.tone, [points.target for points in each.points]) for each in found]


def test_a_kill_is_a_gain_to_its_destroyer_and_a_loss_to_its_victim():
    scene = position({"at": 8, "outfits": "missile-d20"}, {"at": 11})
    scene.play("attack 1", "use missile-d20", dice="d20=19")

    assert shown(scene, 0) == [("You destroyed Bo", "gain", ["fame:0"])]
    assert shown(scene, 1) == [("Ada destroyed you", "loss", ["fame:0"])]


def test_a_wreck_names_its_cause_and_a_plain_step_is_no_moment():
    assert shown(position({"at": "nyr 8", "movement": 1}).play("step s"), 1) == [
        ("Ada was destroyed in a star", "loss", [])
    ]
    assert shown(position({"movement": 1}).play("step s"), 1) == []


def test_a_title_is_shown_as_it_is_taken():
    scene = position({"credits": 8000, "ship": "gaiden"}, titles=["Magnate"]).play("end")

    assert shown(scene, 1) == [("Ada took the title Magnate", "gain", ["fame:0"])]
